/** Help with writing CQL: completion, formatting, commenting and quick fixes, each as changes to plain text. */
@NullMarked
package keywright.text.assist;

import org.jspecify.annotations.NullMarked;
