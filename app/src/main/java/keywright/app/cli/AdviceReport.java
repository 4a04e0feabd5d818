package keywright.app.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import keywright.advice.Advice;
import keywright.advice.key.Candidate;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.partition.Basis;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;

/** What {@code advise} prints. */
record AdviceReport(List<Entry> entries) {
    private static final String MARGIN = "     ";

    /**
     * The advice on one query.
     *
     * @param inKeyspace false for a data file, whose table is created in whichever keyspace is in use
     */
    record Entry(SavedQuery query, Advice advice, boolean inKeyspace) {
        String cql(Candidate candidate) {
            Table table = candidate.table();
            String cql = candidate.cql().strip();
            return inKeyspace
                    ? cql
                    : cql.replaceFirst(
                            Pattern.quote(table.qualifiedName()), table.name().toString());
        }
    }

    ObjectNode json() {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode queries = root.putArray("queries");
        for (Entry entry : entries) {
            ObjectNode query = queries.addObject().put("query", entry.query().cql());
            if (!entry.advice().remark().isEmpty()) {
                query.put("why", entry.advice().remark());
            }
            ArrayNode candidates = query.putArray("candidates");
            entry.advice().candidates().forEach(candidate -> write(candidate, entry, candidates.addObject()));
        }
        return root;
    }

    private static void write(Candidate candidate, Entry entry, ObjectNode json) {
        json.put("key", candidate.key().toString())
                .put("cql", entry.cql(candidate))
                .put("why", candidate.why())
                .put("query", candidate.queries().get(0).cql())
                .put("sound", candidate.sound())
                .put("current", candidate.current())
                .put("partitionsRead", candidate.partitionsRead());
        candidate
                .figures()
                .ifPresent(figures -> json.put("overwrittenRows", figures.lostRows())
                        .put("maxBytes", figures.largest().bytes())
                        .put("projected", figures.basis() != Basis.MEASURED)
                        .put("writeShare", figures.hottestShare()));
        candidate.recipes().forEach(json.putArray("application")::add);
    }

    String text() {
        return entries.stream().map(AdviceReport::text).collect(joining("\n"));
    }

    private static String text(Entry entry) {
        StringBuilder text = new StringBuilder(
                AlignedTable.printable(entry.query().cql().strip().replaceAll("\\s+", " ")));
        text.append("\n\n");
        Advice advice = entry.advice();
        if (!advice.remark().isEmpty()) {
            text.append(paragraph("  ", advice.remark())).append('\n');
        }
        advice.best().ifPresent(best -> {
            text.append(comparison(advice.candidates())).append('\n');
            int number = 1;
            for (Candidate candidate : advice.candidates()) {
                text.append("  ").append(number++).append(". ");
                text.append(paragraph(MARGIN, candidate.why()).stripLeading());
            }
            text.append("\n  With the first:\n\n").append(entry.cql(best).indent(MARGIN.length()));
            text.append(best.queries().get(0).cql().strip().indent(MARGIN.length()));
            best.recipes().forEach(recipe -> text.append('\n').append(paragraph("  ", recipe)));
        });
        return text.toString();
    }

    private static String comparison(List<Candidate> candidates) {
        AlignedTable table =
                new AlignedTable(List.of("", "Key", "Rows lost", "Largest", "Hottest", "Partitions a read"));
        int number = 1;
        for (Candidate candidate : candidates) {
            Optional<KeyMetrics> figures = candidate.figures();
            table.add(List.of(
                    number++ + ".",
                    candidate.key() + (candidate.current() ? " today" : ""),
                    figures.map(KeyMetrics::loss).orElse("unknown"),
                    figures.map(known -> known.largest().toString()).orElse("unknown"),
                    figures.map(known -> Amounts.percent(known.hottestShare())).orElse("unknown"),
                    Amounts.count(candidate.partitionsRead())));
        }
        return table.render("  ");
    }

    private static String paragraph(String margin, String words) {
        return Paragraph.wrapped(words, margin) + "\n";
    }
}
