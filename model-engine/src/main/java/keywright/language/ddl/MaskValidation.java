package keywright.language.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.ColumnDefinition;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Mask;
import keywright.language.schema.Routine;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.UserFunction;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/** Checks MASKED WITH: the function must take the column and the arguments, and give the column's type. */
final class MaskValidation {
    static final Identifier SYSTEM = new Identifier("system");

    private final Schema schema;
    private final Keyspace keyspace;

    /** What a mask's function is given after the column. Its text is null for null. */
    record Argument(CqlType type, @Nullable String text) {}

    MaskValidation(Schema schema, Keyspace keyspace) {
        this.schema = schema;
        this.keyspace = keyspace;
    }

    /** The table with this mask, or with none, on one column. */
    Table masked(Table table, Name name, ColumnDefinition.@Nullable Masking masking) {
        Column column = NameResolver.column(table, name);
        if (masking == null) {
            return column.mask() == null ? table : table.withColumn(column.withMask(null));
        }
        QualifiedName function = masking.function();
        Identifier owner =
                function.keyspace() == null ? null : function.keyspace().identifier();
        boolean builtIn = SYSTEM.equals(owner)
                || (owner == null && keyspace.routines(function.identifier()).isEmpty());
        if (builtIn
                ? !function.identifier().text().startsWith("mask_")
                : (owner != null && !owner.equals(keyspace.name()))) {
            throw new Refusal(
                    ErrorCode.INVALID_MASK,
                    function.span(),
                    function + " cannot mask a column.",
                    "Use a mask_ function, or a function of the table's own keyspace.");
        }
        CqlType result = builtIn ? builtInResult(table, column, masking) : ownResult(table, column, masking);
        if (!result.freeze().equals(column.type().freeze())) {
            throw new Refusal(
                    ErrorCode.INVALID_MASK,
                    masking.span(),
                    "A mask must give its column's type, " + column.type() + ", but " + function + " gives " + result
                            + ".",
                    "");
        }
        List<String> arguments = masking.arguments().stream().map(TermCql::of).toList();
        return table.withColumn(column.withMask(new Mask(function.identifier(), builtIn, arguments)));
    }

    private CqlType builtInResult(Table table, Column column, ColumnDefinition.Masking masking) {
        Span span = masking.span();
        List<Term> arguments = new ArrayList<>(masking.arguments());
        arguments.add(0, new Term.ColumnValue(column.name(), span));
        Select.Selector call = new Select.Selector(new Term.Call(masking.function(), arguments, span), null);
        return new TermCompiler(schema, table)
                .select(new Select.Projection(false, false, List.of(call), span))
                .columns()
                .get(0)
                .type();
    }

    private CqlType ownResult(Table table, Column column, ColumnDefinition.Masking masking) {
        List<Term> arguments = masking.arguments();
        Routine function = ownFunction(masking.function().identifier(), column, arguments.size())
                .orElseThrow(() -> new Refusal(
                        ErrorCode.INVALID_MASK,
                        masking.span(),
                        "No function " + masking.function() + " takes a " + column.type() + " and these arguments.",
                        ""));
        for (int i = 0; i < arguments.size(); i++) {
            new TermCompiler(schema, table)
                    .value(
                            arguments.get(i),
                            "the mask's argument",
                            function.parameterTypes().get(i + 1));
        }
        return function.returnType();
    }

    private Optional<Routine> ownFunction(Identifier name, Column column, int furtherArguments) {
        return keyspace.routines(name).stream()
                .filter(routine ->
                        routine instanceof UserFunction function && function.canMask(column, furtherArguments))
                .findFirst();
    }

    /** The arguments as a server stores them. One that no longer suits its column, after an edit, stays as written. */
    List<Argument> arguments(Table table, Column column, Mask mask) {
        List<CqlType> types = furtherParameters(column, mask);
        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < Math.min(types.size(), mask.arguments().size()); i++) {
            arguments.add(
                    new Argument(types.get(i), text(table, mask.arguments().get(i), types.get(i))));
        }
        return arguments;
    }

    private List<CqlType> furtherParameters(Column column, Mask mask) {
        if (!mask.builtIn()) {
            return ownFunction(mask.function(), column, mask.arguments().size())
                    .map(function -> function.parameterTypes().stream().skip(1).toList())
                    .orElse(List.of());
        }
        return switch (mask.function().text()) {
            case "mask_inner", "mask_outer" -> List.of(NativeType.INT, NativeType.INT, NativeType.TEXT);
            case "mask_hash" -> List.of(NativeType.TEXT);
            default -> List.of(column.type());
        };
    }

    private @Nullable String text(Table table, String cql, CqlType type) {
        try {
            Relation.OnColumn parsed =
                    (Relation.OnColumn) Cql.parseWhere("argument = " + cql).get(0);
            CompiledTerm value = new TermCompiler(schema, table).value(parsed.value(), "the mask's argument", type);
            if (!value.isConstant()) {
                return cql;
            }
            return value.constant() == null ? null : type.display(value.constant());
        } catch (Refusal outdated) {
            return cql;
        }
    }
}
