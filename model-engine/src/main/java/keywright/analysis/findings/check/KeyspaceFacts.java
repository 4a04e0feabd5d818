package keywright.analysis.findings.check;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.model.Entity;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/**
 * All that a rule on one table may know of its keyspace. Most edits of the other tables leave it equal, so that the
 * table need not be judged again.
 *
 * @param isFirstTable whether the table is the keyspace's first that is no draft
 * @param views how many materialized views the table has
 * @param knownColumns those of its entity's identity and time that some table of the keyspace has
 */
public record KeyspaceFacts(
        Identifier name, Replication replication, boolean isFirstTable, int views, Set<Identifier> knownColumns) {
    public static KeyspaceFacts of(Keyspace keyspace, Table table, Optional<Entity> entity) {
        boolean isFirst = keyspace.tables().stream()
                .filter(other -> !other.isDraft())
                .findFirst()
                .filter(first -> first.id().equals(table.id()))
                .isPresent();
        Set<Identifier> known = entity.stream()
                .flatMap(held -> Stream.concat(held.identity().stream(), Stream.ofNullable(held.time())))
                .filter(column -> Stream.concat(Stream.of(table), keyspace.tables().stream())
                        .anyMatch(any -> any.column(column).isPresent()))
                .collect(toUnmodifiableSet());
        return new KeyspaceFacts(
                keyspace.name(),
                keyspace.replication(),
                isFirst,
                keyspace.viewsOf(table.id()).size(),
                known);
    }
}
