package keywright.advice.migration;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import keywright.language.schema.Keyspace;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** The steps for one keyspace's user types. */
final class TypeSteps {
    private final Keyspace wanted;
    private final MigrationBuilder builder;

    TypeSteps(Keyspace wanted, MigrationBuilder builder) {
        this.wanted = wanted;
        this.builder = builder;
    }

    /** A type that is still in use is refused, so no value is lost. */
    void clear() {
        List<UserType> outermostFirst = new ArrayList<>(
                SchemaCql.typesInOrder(builder.keyspace(wanted.name()).types()));
        Collections.reverse(outermostFirst);
        for (UserType live : outermostFirst) {
            Optional<UserType> type = wanted.type(live.name());
            if (type.filter(next -> TypeEvolution.canBecome(live, next)).isEmpty()) {
                String why = type.isPresent() ? ", to create it anew." : ", which nothing uses any more.";
                builder.attempt("Drop the type " + name(live) + why, "DROP TYPE " + name(live) + ";");
            }
        }
    }

    void build() {
        for (UserType type : SchemaCql.typesInOrder(wanted.types())) {
            Optional<UserType> live = builder.keyspace(wanted.name()).type(type.name());
            if (live.isPresent() && TypeEvolution.canBecome(live.get(), type)) {
                alter(live.get(), type);
            } else {
                builder.attempt("Create the type " + name(type) + ".", SchemaCql.type(wanted.name(), type));
            }
        }
    }

    private void alter(UserType live, UserType type) {
        String alter = "ALTER TYPE " + name(type);
        for (int i = 0; i < type.fields().size(); i++) {
            UserType.Field field = type.fields().get(i);
            if (i >= live.fields().size()) {
                builder.attempt(
                        "Add the field " + field.name() + " to " + name(type) + ".",
                        alter + " ADD " + field.name() + " " + field.type() + ";");
            } else if (!live.fields().get(i).name().equals(field.name())) {
                Identifier old = live.fields().get(i).name();
                builder.attempt(
                        "Rename the field " + old + " of " + name(type) + ", since " + field.name()
                                + " has its place and its type. It keeps its values.",
                        alter + " RENAME " + old + " TO " + field.name() + ";");
            }
        }
    }

    private String name(UserType type) {
        return wanted.name() + "." + type.name();
    }
}
