/**
 * The model of the application: its entities, their parents and attributes, and the facts that are known about them.
 * These are values only. Nothing here knows of a table, or reads a file.
 */
@NullMarked
package keywright.data.model;

import org.jspecify.annotations.NullMarked;
