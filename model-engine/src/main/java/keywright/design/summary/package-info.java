/** The application's model as it is shown: each fact or the assumption in its place, and what follows from them. */
@NullMarked
package keywright.design.summary;

import org.jspecify.annotations.NullMarked;
