package keywright.language.schema;

import java.util.List;
import keywright.language.types.Identifier;

/**
 * The function that hides a column from users who lack the UNMASK permission. It is kept and exported, and never applied.
 *
 * @param builtIn whether it is Cassandra's own, rather than a function of the table's keyspace
 * @param arguments as CQL literals, without the column itself
 */
public record Mask(Identifier function, boolean builtIn, List<String> arguments) {
    public Mask {
        arguments = List.copyOf(arguments);
    }
}
