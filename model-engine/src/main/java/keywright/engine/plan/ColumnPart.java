package keywright.engine.plan;

import java.util.List;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Target;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import org.jspecify.annotations.Nullable;

/**
 * What a write changes or a condition tests: a column, an element of it, or a field of it.
 *
 * @param element a list's position, a map's key or a set's element; null for a field or the whole
 * @param field the position of a user type's field, or -1
 * @param type that of the value at this place
 */
public record ColumnPart(Column column, @Nullable CompiledTerm element, int field, CqlType type) {
    static ColumnPart whole(Column column) {
        return new ColumnPart(column, null, -1, column.type());
    }

    static ColumnPart of(Table table, TermCompiler terms, Target target) {
        Column column = NameResolver.column(table, target.column());
        if (target instanceof Target.Element element) {
            return element(terms, column, element);
        }
        return target instanceof Target.Field field ? field(column, field.field()) : whole(column);
    }

    private static ColumnPart element(TermCompiler terms, Column column, Target.Element target) {
        CqlType type = column.type();
        if (!type.isCollection()) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    target.column().span(),
                    column.name() + " is of type " + type + ", so it has no elements to pick with [ ].",
                    "Name the whole column.");
        }
        List<CqlType> inner = type.innerTypes();
        boolean list = type instanceof ListType;
        String receiver = (list ? "idx(" : type instanceof MapType ? "key(" : "value(")
                + column.name().text() + ")";
        CompiledTerm key = terms.value(target.key(), receiver, list ? NativeType.INT : inner.get(0));
        return new ColumnPart(column, key, -1, inner.get(inner.size() - 1));
    }

    private static ColumnPart field(Column column, Name name) {
        if (!(column.type() instanceof UserType user)) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    name.span(),
                    column.name() + " is of type " + column.type() + ", so it has no fields.",
                    "Name the whole column.");
        }
        int position = NameResolver.field(user, name);
        return new ColumnPart(
                column, null, position, user.fields().get(position).type());
    }

    public boolean isWhole() {
        return element == null && field < 0;
    }

    /** What a {@code ?} that gives this part its value is called. */
    String receiver() {
        String name = column.name().text();
        if (column.type() instanceof UserType user && field >= 0) {
            return name + "." + user.fields().get(field).name().text();
        }
        return element == null ? name : "value(" + name + ")";
    }
}
