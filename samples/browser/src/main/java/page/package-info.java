/** The horde demo in a browser. */
@NullMarked
package page;

import org.jspecify.annotations.NullMarked;
