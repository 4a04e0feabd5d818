package keywright.app.queries;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Consistency;
import keywright.data.model.Entity;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.WordLists;
import keywright.language.naming.Nouns;
import keywright.network.server.learn.LearnedQuery;
import keywright.workspace.QueryCost;
import org.jspecify.annotations.Nullable;

/** Says how the application runs a query, with a blank for each fact that the user can change. */
final class QuerySentences {
    private static final String DRIVER_PAGE = "5,000";

    private enum Period {
        SECOND("a second", 1),
        HOUR("an hour", 3_600),
        DAY("a day", 86_400);

        private final String words;
        private final double seconds;

        Period(String words, double seconds) {
            this.words = words;
            this.seconds = seconds;
        }

        /** The shortest in which the query runs at least once. */
        static Period of(@Nullable Double rate) {
            return Stream.of(values())
                    .filter(period -> rate == null || rate == 0 || (float) (rate * period.seconds) >= 1)
                    .findFirst()
                    .orElse(DAY);
        }
    }

    private final QueryRow row;
    private final SavedQuery query;
    private final ApplicationModel model;
    private final Consumer<Edit> editor;

    /** @param editor makes an edit, or throws its {@link Refusal} */
    QuerySentences(QueryRow row, ApplicationModel model, Consumer<Edit> editor) {
        this.row = row;
        this.query = row.query();
        this.model = model;
        this.editor = editor;
    }

    List<Sentence> all() {
        List<Sentence> sentences = new ArrayList<>();
        if (row.isSaved()) {
            sentences.add(running());
            sentences.addAll(details());
        } else if (row.kind() == QueryRow.Kind.IMPLIED) {
            sentences.add(Sentence.of(
                    "The model's facts imply this write, {} times a second. Its findings are those of its table.",
                    QueryColumn.RATE.text(row)));
        }
        row.live().map(QuerySentences::sent).ifPresent(sentences::add);
        if (row.kind() == QueryRow.Kind.LEARNED
                && row.cost().filter(cost -> cost.plan().tables().isEmpty()).isPresent()) {
            sentences.add(
                    Sentence.note("It does not fit the design. Saving it adds any table that clients made for it."));
        }
        if (row.read().isEmpty()) {
            row.cost().stream()
                    .flatMapToDouble(cost -> cost.operations().stream())
                    .forEach(operations -> sentences.add(Sentence.note(
                            "One run takes " + Amounts.count(Math.round(operations), "operation") + " on replicas.")));
        }
        if (!query.description().isEmpty()) {
            sentences.add(Sentence.note(query.description()));
        }
        return sentences;
    }

    private Sentence running() {
        if (row.read()
                .filter(read -> !read.markers().isEmpty()
                        && (read.partitions().isNamed() || read.filtering().usesIndex()))
                .isEmpty()) {
            return Sentence.of("Runs {} times {} at {}", times(), occasion(), level());
        }
        String keys =
                row.cost().flatMap(QueryCost::partitionOwner).map(Nouns::plural).orElse("keys");
        return Sentence.of("Runs {} times {} at {}, for {} {}", times(), occasion(), level(), keys, favoured());
    }

    private List<Sentence> details() {
        List<Sentence> details = new ArrayList<>();
        SavedQuery.Cause cause = cause();
        if (cause != null) {
            details.add(Sentence.of(
                    "It does so {}{}",
                    fanOut(cause),
                    row.rate().isPresent() ? ", which makes " + QueryColumn.RATE.text(row) + " a second" : ""));
        } else if (query.rate() != null && row.read().isPresent()) {
            details.add(Sentence.of("It peaks at {} a second, and fetches {} rows at a time", peak(), page()));
        } else if (query.rate() != null) {
            details.add(Sentence.of("It peaks at {} a second", peak()));
        }
        Double busiest = query.logged().busiestShare();
        if (busiest != null) {
            details.add(Sentence.note("In the log, " + Amounts.percent(busiest) + " of its runs read one partition."));
        }
        if (bindsList()) {
            details.add(Sentence.of("Its IN list holds {} values", list()));
        }
        return details;
    }

    /** A rate overrules a cause. */
    private SavedQuery.@Nullable Cause cause() {
        return query.rate() == null ? query.cause() : null;
    }

    private Blank times() {
        String name = "how often " + query.name() + " runs";
        SavedQuery.Cause cause = cause();
        if (cause != null) {
            return Blank.typed(
                    name,
                    Unit.COUNT.format(cause.times()),
                    typed -> change(old -> old.withCause(
                            typed.isEmpty()
                                    ? null
                                    : new SavedQuery.Cause(cause.entity(), Unit.COUNT.parse(typed), cause.forEach()))));
        }
        Period period = Period.of(query.rate());
        Blank rate = Blank.typed(
                        name,
                        query.rate() == null ? "" : Unit.COUNT.format(query.rate() * period.seconds),
                        typed -> setRate(typed.isEmpty() ? null : rateOf(typed, period)))
                .prompting(QueryColumn.RATE.text(row));
        return rate.looking(query.hasLoggedRate() ? Blank.Look.MEASURED : Blank.Look.STATED);
    }

    /** What is typed may have a period of its own, as {@code 2M a day} has. */
    private static double rateOf(String typed, Period period) {
        try {
            return Unit.COUNT.parse(typed) / period.seconds;
        } catch (Refusal noPlainNumber) {
            return Unit.RATE.parse(typed);
        }
    }

    /** The peak stays the same multiple of the rate. */
    private void setRate(@Nullable Double rate) {
        Double before = query.rate();
        Double peak = query.peakRate();
        Double newPeak = rate == null || before == null || peak == null || before == 0 ? null : peak * rate / before;
        change(old -> old.withRates(rate, newPeak).withCause(null));
    }

    private Blank occasion() {
        Double rate = query.rate();
        Period current = Period.of(rate);
        SavedQuery.Cause cause = cause();
        double times = cause != null ? cause.times() : rate == null ? 1 : rate * current.seconds;
        Map<String, Runnable> choices = new LinkedHashMap<>();
        for (Period period : Period.values()) {
            choices.put(period.words, () -> setRate(times / period.seconds));
        }
        for (Entity entity : model.entities()) {
            choices.put(
                    forEachNew(entity.name()),
                    () -> change(
                            old -> old.withRates(null, null).withCause(new SavedQuery.Cause(entity.name(), 1, null))));
        }
        return Blank.menu(
                "what makes " + query.name() + " run",
                cause == null ? current.words : forEachNew(cause.entity()),
                choices);
    }

    private static String forEachNew(String entity) {
        return "for each new " + entity;
    }

    private Blank fanOut(SavedQuery.Cause cause) {
        Entity causing = model.existing(cause.entity());
        Stream<String> others = model.entities().stream()
                .filter(other -> !other.equals(causing) && !Collections.disjoint(parentsOf(other), parentsOf(causing)))
                .map(Entity::name);
        Stream<String> collections = causing.attributes().stream()
                .filter(attribute -> attribute.facts().has(Quantity.LENGTH))
                .map(attribute -> attribute.name().text());
        Stream<Optional<String>> possible = Stream.concat(others, collections).map(Optional::of);
        return Blank.chosen(
                "what " + query.name() + " is repeated for",
                Optional.ofNullable(cause.forEach()),
                Stream.concat(Stream.of(Optional.<String>empty()), possible).toList(),
                each -> each.map(name -> "for each related " + name).orElse("once"),
                each -> change(
                        old -> old.withCause(new SavedQuery.Cause(cause.entity(), cause.times(), each.orElse(null)))));
    }

    private static List<String> parentsOf(Entity entity) {
        return entity.parents().stream().map(Parent::entity).toList();
    }

    private Blank level() {
        return Blank.chosen(
                "the consistency level of " + query.name(),
                Optional.ofNullable(query.consistency()),
                Stream.concat(
                                Stream.of(Consistency.values()).map(Optional::of),
                                Stream.of(Optional.<Consistency>empty()))
                        .toList(),
                level -> level.map(Consistency::name).orElse("an unknown level"),
                level -> change(old -> old.withConsistency(level.orElse(null))));
    }

    private Blank favoured() {
        return Blank.chosen(
                "the keys that " + query.name() + " favours",
                query.parameters(),
                List.of(SavedQuery.Popularity.values()),
                popularity -> popularity == SavedQuery.Popularity.DATA ? "in proportion to their size" : "all alike",
                popularity -> change(old -> old.withParameters(popularity)));
    }

    private Blank peak() {
        return Blank.typed(
                        "the peak rate of " + query.name(),
                        query.peakRate() == null ? "" : Unit.COUNT.format(query.peakRate()),
                        typed -> change(old -> old.withRates(old.rate(), typed.isEmpty() ? null : peakOf(typed))))
                .prompting(QueryColumn.RATE.text(row))
                .looking(query.hasLoggedPeak() ? Blank.Look.MEASURED : Blank.Look.STATED);
    }

    private double peakOf(String typed) {
        double peak = Unit.RATE.parse(typed);
        if (peak < row.rate().orElse(0)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A peak cannot lie below the average rate.", "");
        }
        return peak;
    }

    private Blank page() {
        Integer rows = query.pageSize();
        return Blank.typed(
                        "the page size of " + query.name(),
                        rows == null ? "" : rows == 0 ? "all" : Amounts.count(rows),
                        typed -> change(old -> old.withSizes(
                                wholeNumber(typed.equalsIgnoreCase("all") ? "0" : typed), old.listLength())))
                .prompting(DRIVER_PAGE);
    }

    private boolean bindsList() {
        return query.listLength() != null
                || row.read()
                        .filter(read -> read.partitions().isNamed()
                                && read.partitions().count().isEmpty())
                        .isPresent();
    }

    private Blank list() {
        return Blank.typed(
                        "the length of the list of " + query.name(),
                        Amounts.count(query.listValues()),
                        typed -> change(old -> old.withSizes(old.pageSize(), wholeNumber(typed))))
                .looking(query.listLength() == null ? Blank.Look.ASSUMED : Blank.Look.STATED);
    }

    private static @Nullable Integer wholeNumber(String typed) {
        return typed.isEmpty() ? null : (int) Math.rint(Unit.COUNT.parse(typed));
    }

    private static Sentence sent(LearnedQuery live) {
        String levels = WordLists.all(
                live.levels().stream().map(Consistency::name).sorted().toList());
        return Sentence.note("Clients have sent it " + Amounts.count(live.count(), "time")
                + (levels.isEmpty() ? "" : " at " + levels)
                + (live.failures() == 0 ? "" : ", and it was refused " + Amounts.count(live.failures(), "time"))
                + live.cost()
                        .map(cost -> ". It read " + Amounts.count(cost.rowsScanned(), "row") + " to return "
                                + Amounts.count(cost.returned()))
                        .orElse("")
                + ".");
    }

    private void change(UnaryOperator<SavedQuery> change) {
        editor.accept(QueryDesign.change(query.name(), change));
    }
}
