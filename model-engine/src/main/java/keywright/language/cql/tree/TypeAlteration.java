package keywright.language.cql.tree;

import java.util.List;

/** What an ALTER TYPE does. */
public sealed interface TypeAlteration {
    /** {@code ADD}. */
    record Add(TypedName field, boolean ifNotExists) implements TypeAlteration {}

    /** {@code RENAME}. */
    record Rename(List<Renaming> renamings, boolean ifExists) implements TypeAlteration {}

    /** {@code ALTER field TYPE type}, which only versions before 3.0.11 allow. */
    record Retype(TypedName field) implements TypeAlteration {}
}
