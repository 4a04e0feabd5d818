package keywright.app.properties;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.cost.SavedQuery.Popularity;
import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.data.parsing.TimeSpan;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** A saved query's text, and how the application runs it. */
final class QueryForm extends Form {
    private final SavedQuery query;

    QueryForm(Workbench workbench, SavedQuery query) {
        super(workbench);
        this.query = query;
    }

    @Override
    void fill() {
        name(new Item.OfQuery(query.name()));
        lines(
                "Statement",
                query.cql(),
                "Write ? for each value to bind.",
                cql -> change(old -> old.with(old.name(), cql, old.keyspace())));

        List<Optional<Identifier>> keyspaces = Stream.concat(
                        Stream.of(Optional.<Identifier>empty()),
                        project.schema().keyspaces().stream().map(keyspace -> Optional.of(keyspace.name())))
                .toList();
        choice(
                "Keyspace",
                Optional.ofNullable(query.keyspace()),
                keyspaces,
                keyspace -> keyspace.map(Identifier::text).orElse("(none)"),
                keyspace -> change(old -> old.with(old.name(), old.cql(), keyspace.orElse(null))));
        line("Description", query.description(), "", text -> change(old -> old.withDescription(text.strip())));
        line(
                "Runs a second",
                query.rate() == null
                        ? ""
                        : BigDecimal.valueOf(query.rate()).stripTrailingZeros().toPlainString(),
                "In production. Leave it empty if it is not known.",
                rate -> run(FormValues.rate(rate), query.parameters(), query.walks()));
        choice(
                "Asks for",
                query.parameters(),
                List.of(Popularity.values()),
                popularity -> popularity == Popularity.DATA ? "Busy values most" : "Every value alike",
                popularity -> run(query.rate(), popularity, query.walks()));
        line(
                "Walks back",
                Objects.toString(query.walks(), ""),
                "How far it goes through time buckets to fill a page, such as 30d.",
                span -> run(query.rate(), query.parameters(), span.isBlank() ? null : TimeSpan.parse(span)));
        add(new FormRow.Command(
                "Open in the editor", () -> workbench.cqlRequests().send(query.cql())));
    }

    private Edit run(@Nullable Double rate, Popularity parameters, @Nullable TimeSpan walks) {
        return change(old -> old.withRate(rate).withParameters(parameters).withWalks(walks));
    }

    private Edit change(UnaryOperator<SavedQuery> change) {
        return QueryDesign.change(query.name(), change);
    }
}
