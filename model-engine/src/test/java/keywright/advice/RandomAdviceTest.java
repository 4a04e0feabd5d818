package keywright.advice;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.advice.fix.Fixes;
import keywright.advice.key.Candidate;
import keywright.advice.query.SavedRead;
import keywright.analysis.findings.Finding;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.types.Identifier;
import keywright.workspace.DataImport;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random keys and queries, over a few awkward records or none. */
class RandomAdviceTest {
    private static final List<String> COLUMNS = List.of("a", "n", "at", "day", "\"Id\"", "gap", "price", "flag");
    private static final List<String> TESTS = List.of(" = ?", " = ?", " = ?", " > ?", " <= ?", " IN (?, ?)");

    @TempDir
    Path folder;

    @Test
    void everyCandidateServesItsQueriesAndEveryFixCanBeApplied() throws IOException {
        int candidates = 0;
        for (int seed = 0; seed < Integer.getInteger("advice.designs", 40); seed++) {
            Project project = design(new SplittableRandom(seed));
            try (Workspace workspace = Designs.open(project)) {
                candidates += check(workspace.snapshot(), "seed " + seed + project.queries());
            }
        }
        assertThat(candidates).isPositive();
    }

    private static int check(Snapshot snapshot, String story) {
        Project project = snapshot.project();
        Advisor advisor = new Advisor(snapshot, share -> {});
        List<Advice> answers = List.of(
                advisor.forQuery(Designs.read(project, "Q1")),
                advisor.forTable(TableReads.of(project, Designs.table(project, "t"))));
        List<Candidate> candidates =
                answers.stream().flatMap(advice -> advice.candidates().stream()).toList();
        assertThat(answers)
                .as(story)
                .allMatch(
                        advice -> advice.best().isPresent() || !advice.remark().isEmpty());
        for (Candidate candidate : candidates) {
            Project keyed = snapshot.after(candidate.edit()).project();
            assertThat(TrialKey.parse(candidate.key().toString())).as(story).isEqualTo(candidate.key());
            assertThat(candidate.queries())
                    .as(story)
                    .allMatch(query -> SavedRead.of(keyed, query).isServed(keyed.schema()));
        }
        Fixes fixes = new Fixes(snapshot);
        for (Finding finding : snapshot.review(share -> {}).findings()) {
            assertThat(fixes.of(finding))
                    .as(story)
                    .noneMatch(fix -> snapshot.after(fix.edit()).project().equals(project));
        }
        return candidates.size();
    }

    private Project design(SplittableRandom random) throws IOException {
        String table = "CREATE TABLE t (a text, n int, at timestamp, day date, \"Id\" bigint, gap text, price double,"
                + " flag boolean, unfed timestamp, tags set<text>, PRIMARY KEY ("
                + String.join(", ", some(random, 1 + random.nextInt(3))) + "));";
        Project project = Designs.of(table, query(random), query(random));
        if (random.nextInt(5) == 0) {
            return project;
        }
        Identifier time = random.nextBoolean() ? new Identifier("at") : null;
        Facts facts = Facts.NONE
                .with(Quantity.PER_SECOND, random.nextBoolean() ? Fact.stated(Math.pow(10, random.nextInt(5))) : null)
                .with(Quantity.KEEP, random.nextBoolean() ? Quantity.KEEP.parse("30d") : null);
        Entity entity = DataImport.entityOf(records(random))
                .withTime(time)
                .withFacts(facts)
                .withComplete(random.nextInt(4) == 0);
        Feed feed = Feed.of(entity.name())
                .with(new Identifier("Id"), Origin.parse("id"))
                .with(new Identifier("day"), Origin.parse("day(at)"))
                .withKeepsLatest(random.nextInt(6) == 0);
        return project.withNewEntity(entity)
                .withFeed(Designs.table(project, "t").id(), feed);
    }

    private Path records(SplittableRandom random) throws IOException {
        long step = List.of(0L, 7L, 3_600_000L).get(random.nextInt(3));
        Stream<String> lines = IntStream.range(0, List.of(1, 3, 400).get(random.nextInt(3)))
                .mapToObj(row -> "v" + random.nextInt(4) + "," + random.nextInt(30) + ","
                        + Instant.ofEpochMilli(1_767_225_600_000L + row * step) + "," + (row + row % 2 * (step % 2))
                        + "," + (row % 3 == 0 ? "" : "g") + "," + random.nextDouble() + "," + random.nextBoolean());
        return Files.write(
                folder.resolve("data.csv"),
                Stream.concat(Stream.of("a,n,at,id,gap,price,flag"), lines).toList());
    }

    private static String query(SplittableRandom random) {
        List<String> columns = some(random, 2 + random.nextInt(3));
        String where = columns.stream()
                .skip(1)
                .map(column -> column + TESTS.get(random.nextInt(TESTS.size())))
                .collect(joining(" AND "));
        return "SELECT " + (random.nextBoolean() ? "*" : "price") + " FROM t WHERE " + where
                + (random.nextInt(3) == 0 ? " ORDER BY " + columns.get(random.nextInt(2)) + " DESC" : "")
                + (random.nextBoolean() ? " LIMIT 10" : "")
                + (random.nextBoolean() ? " ALLOW FILTERING" : "");
    }

    private static List<String> some(SplittableRandom random, int count) {
        return random.ints(0, COLUMNS.size())
                .distinct()
                .limit(count)
                .mapToObj(COLUMNS::get)
                .toList();
    }
}
