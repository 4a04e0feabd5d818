/**
 * What a designer does to a project, as labelled edits: pure functions that the window can preview, commit and undo.
 * The schema's rules are in {@code keywright.language.schema}; these edits keep layout, feeds and saved queries in step with it.
 */
@NullMarked
package keywright.design.edits;

import org.jspecify.annotations.NullMarked;
