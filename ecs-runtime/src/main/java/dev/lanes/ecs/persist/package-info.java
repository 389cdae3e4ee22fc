/**
 * Saving and loading. Not exported.
 *
 * <p>Everything passes through an {@code Image}: entities in lanes, apart from any world. A save
 * captures one and hands it to {@code json} or {@code binary} to write. Those read a file's
 * entities into {@code match}, which fits names, shapes and numbers to today's schema and builds an
 * image; {@code migrate} comes between them for an old file. An image is then restored, spawned or
 * applied. Codecs run only in the first step and the last, so all between can be on any thread.
 */
@NullMarked
package dev.lanes.ecs.persist;

import org.jspecify.annotations.NullMarked;
