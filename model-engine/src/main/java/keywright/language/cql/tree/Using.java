package keywright.language.cql.tree;

import org.jspecify.annotations.Nullable;

/** The USING clause of a write or a batch. Each value is an integer constant or a bind marker. */
public record Using(@Nullable Term timestamp, @Nullable Term ttl) {
    public static final Using NOTHING = new Using(null, null);
}
