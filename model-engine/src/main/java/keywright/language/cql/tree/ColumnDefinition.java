package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/** A column as CREATE TABLE or ALTER TABLE ADD declares it. */
public record ColumnDefinition(
        Name name,
        TypeName type,
        boolean isStatic,
        @Nullable Masking mask) {
    /** {@code MASKED WITH function(arguments)}; {@code DEFAULT} is read as {@code mask_default()}. */
    public record Masking(QualifiedName function, List<Term> arguments, Span span) {}
}
