/**
 * The panes beside the canvas of the application's model: the list of entities, an entity's facts as sentences, and the
 * open questions. The classes that word the sentences hold no controls.
 */
@NullMarked
package keywright.app.model;

import org.jspecify.annotations.NullMarked;
