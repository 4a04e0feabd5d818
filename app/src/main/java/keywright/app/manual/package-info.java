/** The manual in the window: the README and the pages of {@code docs}, which the build packs beside these classes. */
@NullMarked
package keywright.app.manual;

import org.jspecify.annotations.NullMarked;
