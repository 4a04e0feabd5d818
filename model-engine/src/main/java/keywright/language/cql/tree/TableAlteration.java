package keywright.language.cql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an ALTER TABLE does. */
public sealed interface TableAlteration {
    /** {@code ADD}. */
    record Add(List<ColumnDefinition> columns, boolean ifNotExists) implements TableAlteration {}

    /** {@code DROP}, perhaps {@code USING TIMESTAMP}. */
    record Drop(
            List<Name> columns, boolean ifExists, @Nullable Long timestamp) implements TableAlteration {}

    /** {@code RENAME}. */
    record Rename(List<Renaming> renamings) implements TableAlteration {}

    /** {@code ALTER column TYPE type}, which only versions before 3.0.11 allow. */
    record Retype(Name column, TypeName type) implements TableAlteration {}

    /** {@code ALTER column MASKED WITH}, or with no mask {@code DROP MASKED}. */
    record Remask(Name column, ColumnDefinition.@Nullable Masking mask, boolean ifExists) implements TableAlteration {}

    /** {@code WITH}. */
    record SetOptions(List<Property> options) implements TableAlteration {}

    /** {@code DROP COMPACT STORAGE}. */
    record DropCompactStorage() implements TableAlteration {}
}
