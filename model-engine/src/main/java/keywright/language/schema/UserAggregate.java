package keywright.language.schema;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** What CREATE AGGREGATE defines. It is kept and exported, and never run. */
public record UserAggregate(Identifier name, List<CqlType> parameterTypes, CqlType returnType, Fold fold)
        implements Routine {
    /**
     * How rows are folded into a result.
     *
     * @param initialState a CQL literal
     */
    public record Fold(
            Identifier stateFunction,
            CqlType stateType,
            @Nullable Identifier finalFunction,
            @Nullable String initialState) {}

    public UserAggregate {
        parameterTypes = List.copyOf(parameterTypes);
    }

    public boolean calls(UserFunction function) {
        List<CqlType> stepTypes = Stream.concat(Stream.of(fold.stateType), parameterTypes.stream())
                .toList();
        return (function.name().equals(fold.stateFunction) && function.takes(stepTypes))
                || (function.name().equals(fold.finalFunction) && function.takes(List.of(fold.stateType)));
    }

    @Override
    public UserAggregate mapTypes(UnaryOperator<CqlType> change) {
        Fold changed =
                new Fold(fold.stateFunction, change.apply(fold.stateType), fold.finalFunction, fold.initialState);
        return new UserAggregate(name, parameterTypes.stream().map(change).toList(), change.apply(returnType), changed);
    }
}
