package keywright.design.project.file;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Routine;
import keywright.language.schema.UserAggregate;
import keywright.language.schema.UserFunction;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** A user's function or aggregate. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = RoutineEntry.OfFunction.class, name = "function"),
    @JsonSubTypes.Type(value = RoutineEntry.OfAggregate.class, name = "aggregate")
})
sealed interface RoutineEntry {
    Routine read(Keyspace keyspace);

    static RoutineEntry of(Routine routine) {
        return routine instanceof UserFunction function
                ? OfFunction.of(function)
                : OfAggregate.of((UserAggregate) routine);
    }

    record OfFunction(
            @Required Identifier name,
            TypedNamesEntry parameters,
            @Required String returns,
            boolean calledOnNull,
            @Required String language,
            @Required String body)
            implements RoutineEntry {
        static OfFunction of(UserFunction function) {
            TypedNamesEntry parameters = new TypedNamesEntry(function.parameters().stream()
                    .map(parameter -> new TypedNamesEntry.Item(
                            parameter.name(), parameter.type().toString()))
                    .toList());
            UserFunction.Code code = function.code();
            return new OfFunction(
                    function.name(),
                    parameters,
                    function.returnType().toString(),
                    code.calledOnNull(),
                    code.language(),
                    code.body());
        }

        @Override
        public Routine read(Keyspace keyspace) {
            List<UserFunction.Parameter> typed = parameters.read(keyspace, UserFunction.Parameter::new);
            return new UserFunction(
                    name, typed, Cql.parseType(returns, keyspace), new UserFunction.Code(language, body, calledOnNull));
        }
    }

    record OfAggregate(
            @Required Identifier name,
            List<String> parameters,
            @Required String returns,
            @Required Identifier stateFunction,
            @Required String stateType,
            @Nullable Identifier finalFunction,
            @Nullable String initialState)
            implements RoutineEntry {
        static OfAggregate of(UserAggregate aggregate) {
            List<String> parameters =
                    aggregate.parameterTypes().stream().map(CqlType::toString).toList();
            UserAggregate.Fold fold = aggregate.fold();
            return new OfAggregate(
                    aggregate.name(),
                    parameters,
                    aggregate.returnType().toString(),
                    fold.stateFunction(),
                    fold.stateType().toString(),
                    fold.finalFunction(),
                    fold.initialState());
        }

        @Override
        public Routine read(Keyspace keyspace) {
            List<CqlType> types = parameters.stream()
                    .map(type -> Cql.parseType(type, keyspace))
                    .toList();
            CqlType state = Cql.parseType(stateType, keyspace);
            return new UserAggregate(
                    name,
                    types,
                    Cql.parseType(returns, keyspace),
                    new UserAggregate.Fold(stateFunction, state, finalFunction, initialState));
        }
    }
}
