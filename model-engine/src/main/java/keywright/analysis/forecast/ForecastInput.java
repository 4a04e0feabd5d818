package keywright.analysis.forecast;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Ring;
import keywright.data.dataset.Feed;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/**
 * What a forecast is made from.
 *
 * @param table no draft
 * @param statements the application's writes to it
 * @param measured its real rows, if it has any; without them, or with only rows that CQL wrote, the facts answer
 */
public record ForecastInput(
        Table table,
        Optional<Feed> feed,
        ApplicationModel model,
        List<WriteStatement> statements,
        Optional<TableAnalysis> measured,
        Ring ring) {
    /**
     * Keeps only the entities that bear on the table, so that an edit of any other leaves an equal input.
     * No proposed entity bears on a table without a feed.
     */
    public ForecastInput {
        Set<String> named = Stream.concat(
                        feed.stream()
                                .flatMap(fed ->
                                        Stream.concat(Stream.of(fed.entity()), Stream.ofNullable(fed.forEach()))),
                        statements.stream()
                                .flatMap(sent -> Stream.concat(sent.cause().stream(), sent.forEach().stream())))
                .collect(toSet());
        ApplicationModel whole = model;
        Set<Identifier> unlisted = table.columns().stream()
                .map(column ->
                        feed.map(fed -> fed.origin(column.name()).source()).orElse(column.name()))
                .collect(toCollection(HashSet::new));
        List<Entity> bearing =
                named.stream().flatMap(name -> whole.entity(name).stream()).collect(toCollection(ArrayList::new));
        bearing.stream()
                .flatMap(entity -> whole.lineageOf(entity).stream())
                .forEach(entity -> whole.columnsOf(entity).forEach(unlisted::remove));
        for (Identifier column : unlisted) {
            bearing.addAll(whole.identifiedBy(column, false));
            if (feed.isPresent()) {
                bearing.addAll(whole.identifiedBy(column, true));
            }
        }
        model = whole.around(bearing);
    }

    boolean fansOutOver(String name) {
        return Stream.concat(
                        feed.map(Feed::forEach).stream(), statements.stream().flatMap(sent -> sent.forEach().stream()))
                .anyMatch(name::equals);
    }
}
