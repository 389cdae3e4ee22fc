/** The balls on a server, and mirrored to clients over UDP. */
@NullMarked
package dev.lanes.demo.online;

import org.jspecify.annotations.NullMarked;
