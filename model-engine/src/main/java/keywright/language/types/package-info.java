/** CQL's types, and how their values are serialized, compared and spelled. */
@NullMarked
package keywright.language.types;

import org.jspecify.annotations.NullMarked;
