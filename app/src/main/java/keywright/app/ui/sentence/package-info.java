/**
 * Sentences whose values are edited where they stand. A view-model makes {@link keywright.app.ui.sentence.Sentence}s,
 * which are plain values, and a {@link keywright.app.ui.sentence.SentencePane} shows them.
 */
@NullMarked
package keywright.app.ui.sentence;

import org.jspecify.annotations.NullMarked;
