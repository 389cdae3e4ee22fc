/** One program that uses each feature, to run on a JVM and through TeaVM. */
@NullMarked
package scenarios;

import org.jspecify.annotations.NullMarked;
