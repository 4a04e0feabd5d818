package keywright.language.schema;

import java.util.List;
import java.util.function.UnaryOperator;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** What CREATE FUNCTION defines. It is kept and exported, and never run. */
public record UserFunction(Identifier name, List<Parameter> parameters, CqlType returnType, Code code)
        implements Routine {
    /** One argument's name and type. */
    public record Parameter(Identifier name, CqlType type) {}

    /** The function's source, and whether a null argument reaches it. */
    public record Code(String language, String body, boolean calledOnNull) {}

    public UserFunction {
        parameters = List.copyOf(parameters);
    }

    @Override
    public List<CqlType> parameterTypes() {
        return parameters.stream().map(Parameter::type).toList();
    }

    @Override
    public UserFunction mapTypes(UnaryOperator<CqlType> change) {
        List<Parameter> changed = parameters.stream()
                .map(parameter -> new Parameter(parameter.name, change.apply(parameter.type)))
                .toList();
        return new UserFunction(name, changed, change.apply(returnType), code);
    }

    /** Whether it is the function that masks a column of its keyspace. */
    public boolean masks(Column column) {
        Mask mask = column.mask();
        return mask != null
                && !mask.builtIn()
                && mask.function().equals(name)
                && canMask(column, mask.arguments().size());
    }

    /** Whether it takes the column's value and so many more arguments. */
    public boolean canMask(Column column, int furtherArguments) {
        return parameters.size() == furtherArguments + 1
                && parameters.get(0).type().freeze().equals(column.type().freeze());
    }
}
