package keywright.advice;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.advice.fix.FigureChange;
import keywright.advice.fix.Fix;
import keywright.advice.fix.Fixes;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.design.edits.TableDesign;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.engine.execute.Outcome;
import keywright.language.cql.Cql;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.types.Identifier;
import keywright.workspace.DataImport;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixesTest {
    private static final String EVENTS = """
            CREATE TABLE events (tenant text, at timestamp, id uuid, status int, tags map<text, text>,
                PRIMARY KEY (tenant, at, id));
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cloud-audit     | hot-partition         | shards
            cloud-audit     | overwritten-rows      | Add event_id
            cloud-audit     | allow-filtering       | Read from events_by_user
            cloud-audit     | allow-filtering       | Create a table for this query
            chat-channels   | large-partition       | Bucket by
            emptied-channel | tombstones            | Read from a cursor
            trace-index     | hot-partition         | shards
            lost-traces     | overwritten-rows      | Add
            current-bucket  | hot-partition         | shards
            empty-buckets   | bucket-fan-out        | Walk back only 30 days
            hourly-metrics  | large-partition       | Bucket by
            bound-nulls     | tombstones            | Leave absent values unset
            task-queue      | tombstones            | Read from a cursor on task_id
            token-index     | index-fan-out         | Create a table for this query
            wide-batch      | multi-partition-batch | Send the writes apart
            raised-ttl      | twcs-windows          | Compact in windows of
            """)
    void eachFixOfAFieldCaseEndsItsFindingAndBringsNoError(String name, String rule, String label) {
        assertThat(applyEach(Designs.named(name), rule))
                .anySatisfy(fix -> assertThat(fix.label()).contains(label));
    }

    @Test
    void aLargePartitionIsNotTradedForALongWalk() {
        try (Workspace workspace = Designs.open(Example.CLOUD_AUDIT.project())) {
            Fix first = fixesOfLargePartition(workspace).get(0);
            assertThat(first.label()).isEqualTo("Bucket by hour, 2 shards, add event_id");
            workspace.edit(first.edit());

            assertThat(Designs.reviewAfresh(workspace.project()).findings())
                    .filteredOn(finding -> finding.rule().concernsKey())
                    .extracting(Finding::rule, Finding::severity)
                    .containsExactly(tuple(Rule.LARGE_PARTITION, WARNING));

            assertThat(applyEach(workspace.project(), "large-partition"))
                    .singleElement()
                    .satisfies(keeping -> {
                        assertThat(keeping.label()).isEqualTo("Keep this key, and waive the warning");
                        assertThat(keeping.why()).contains("stays under 100 MB", "24 partitions in place of 4");
                        workspace.edit(keeping.edit());
                    });
            assertThat(Designs.reviewAfresh(workspace.project()).findings())
                    .filteredOn(finding -> finding.rule().concernsKey())
                    .allMatch(Finding::isNote);
        }
    }

    /** Under a laxer limit on reads a finer key is free. Under a stricter one on size, the range reaches an error. */
    @ParameterizedTest
    @CsvSource({"BUCKETS_PER_READ, 40", "PARTITION_ERROR_MEGABYTES, 66"})
    void aWarningIsNotWaivedIfAKeyEndsItOrItMayBeAnError(Threshold threshold, double limit) {
        try (Workspace workspace = Designs.open(Example.CLOUD_AUDIT.project())) {
            workspace.edit(fixesOfLargePartition(workspace).get(0).edit());
            Project design = workspace.project();

            assertThat(applyEach(design.withLimits(design.limits().with(threshold, limit)), "large-partition"))
                    .noneMatch(fix -> fix.label().contains("waive"));
        }
    }

    @Test
    void aFixNeverLeavesAPartitionThatIsLikelyToBeAnError(@TempDir Path folder) throws IOException {
        Stream<String> edits = IntStream.range(0, 4_000)
                .mapToObj(row -> (row % 10 == 0 ? "bot" + row % 30 : "e" + row) + ","
                        + Instant.EPOCH.plusSeconds(row * 901L) + "," + row);
        Path file = Files.write(
                folder.resolve("edits.csv"),
                Stream.concat(Stream.of("editor,at,id"), edits).toList());
        Entity edit = DataImport.entityOf(file).withTime(new Identifier("at")).stating(Quantity.PER_SECOND, 200_000);
        Project design = Designs.of(
                        "CREATE TABLE t (editor text, at timestamp, id int, PRIMARY KEY (editor, at, id));",
                        "SELECT * FROM t WHERE editor = ? ORDER BY at DESC LIMIT 50")
                .withEntities(List.of(edit));
        Table table = Designs.table(design, "t");

        try (Workspace workspace = Designs.open(design.withFeed(table.id(), Feed.of(edit.name()))
                .withLimits(design.limits().with(Threshold.PARTITION_ERROR_MEGABYTES, 3)))) {
            Snapshot today = workspace.snapshot();
            assertThat(fixesOfLargePartition(workspace)).allSatisfy(fix -> {
                Snapshot fixed = today.after(fix.edit());
                assertThat(fixed.report(Designs.table(fixed.project(), "t"))
                                .metrics()
                                .orElseThrow()
                                .largest()
                                .bytes())
                        .as(fix.label())
                        .isLessThanOrEqualTo(3_000_000);
            });
        }
    }

    private static List<Fix> fixesOfLargePartition(Workspace workspace) {
        Snapshot snapshot = workspace.snapshot();
        return new Fixes(snapshot)
                .of(snapshot.review(share -> {}).findings().stream()
                        .filter(finding -> finding.rule() == Rule.LARGE_PARTITION)
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void noKeyIsOfferedForAPartitionThatIsHotByReads() {
        assertThat(applyEach(Designs.named("announcement"), "hot-partition")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT * FROM events WHERE tenant = ? ALLOW FILTERING | allow-filtering | Remove ALLOW FILTERING | SELECT * FROM events WHERE tenant = ?
            SELECT id FROM events WHERE status = ? | refused-statement | Create a table for this query | SELECT id FROM events_by_status WHERE status = ? AND at_month = ?
            SELECT * FROM events WHERE tags['a'] = 'b' ALLOW FILTERING | allow-filtering | Add an SAI index on tags | SELECT * FROM events WHERE tags['a'] = 'b'
            SELECT * FROM events WHERE tenant IN ('a','b','c','d','e','f','g','h','i','j','k','l','m','n','o','p','q','r','s','t','u') | large-in | Ask for one partition at a time | SELECT * FROM events WHERE tenant = ?
            SELECT * FROM events WHERE tenant = ? | unbounded-partition | Bucket by month | SELECT * FROM events WHERE tenant = ? AND at_month = ?
            """)
    void aDesignWithoutDataHasFixesToo(String query, String rule, String label, String rewritten) {
        assertThat(applyEach(Designs.of(EVENTS, query), rule))
                .filteredOn(fix -> fix.label().equals(label))
                .singleElement()
                .satisfies(fix ->
                        assertThat(fix.rewritten()).extracting(SavedQuery::cql).containsExactly(rewritten));
    }

    @Test
    void optionsAreMended() {
        Project windows = Designs.of(
                "CREATE TABLE t (p int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy'};");
        Project grace = Designs.of(
                "CREATE TABLE t (p int PRIMARY KEY) WITH gc_grace_seconds = 60;", "DELETE FROM t WHERE p = ?");

        assertThat(applyEach(windows, "twcs-windows")).extracting(Fix::label).containsExactly("Use unified compaction");
        assertThat(applyEach(grace, "replication"))
                .extracting(Fix::label)
                .containsExactly("Keep tombstones for 10 days");
        assertThat(applyEach(
                        Designs.of("CREATE TABLE t (p int PRIMARY KEY) WITH gc_grace_seconds = 0;"), "grace-and-hints"))
                .extracting(Fix::label)
                .containsExactly("Keep tombstones for 3 hours");
    }

    @Test
    void aReadOfAVastPartitionIsBounded() {
        Project project =
                Designs.asking(Designs.named("cloud-audit"), "SELECT * FROM events_by_tenant WHERE tenant = 'acme';");

        Fix fix = applyEach(project, "large-result").get(0);

        assertThat(fix.rewritten().get(0).cql())
                .isEqualTo("SELECT * FROM events_by_tenant WHERE tenant = 'acme' LIMIT 1000;");
        assertThat(fix.changes()).extracting(FigureChange::figure).contains("Rows read");
    }

    @Test
    void aReadThatStartsAmongExpiredRowsIsTurnedRound() {
        Project audit = Designs.asking(
                Designs.named("cloud-audit"), "SELECT * FROM events_by_tenant WHERE tenant = ? LIMIT 50");
        Project expiring = TableDesign.setOptions(
                        Designs.table(audit, "events_by_tenant").id(),
                        options -> options.with(TableOption.DEFAULT_TIME_TO_LIVE, "86400"))
                .applyTo(audit, Ids.after(audit.schema()));

        assertThat(applyEach(expiring, "tombstones")).extracting(Fix::label).contains("Read newest first");
    }

    @Test
    void aNewTableTellsThePriceOfItsCopies() {
        Project project =
                Designs.asking(Designs.named("cloud-audit"), "SELECT * FROM events_by_tenant WHERE event_id = ?");

        Fix fix = applyEach(project, "refused-statement").get(0);

        assertThat(fix.changes()).contains(new FigureChange("Writes a record", "2", "3"));
        assertThat(fix.changes()).extracting(FigureChange::figure).contains("Bytes a record", "Disk in all");
    }

    @Test
    void aStatementThatIsNotSavedIsSavedOnlyWithATableOfItsOwn() {
        try (Workspace workspace = Designs.open(Designs.of(EVENTS))) {
            Snapshot snapshot = workspace.snapshot();

            List<Fix> fixes =
                    Fixes.ofStatement(snapshot, "SELECT * FROM events WHERE status = 500", new Identifier("k"));

            assertThat(fixes)
                    .extracting(Fix::label)
                    .containsExactly("Create a table for this query", "Add an SAI index on status");
            assertThat(fixes)
                    .extracting(fix ->
                            snapshot.after(fix.edit()).project().queries().size())
                    .containsExactly(1, 0);
        }
    }

    @Test
    void aQueryReturnsTheSameRowsAfterEachFixOfItsScan() {
        Project project = Designs.asking(Designs.named("cloud-audit"), """
                SELECT event_id FROM events_by_tenant WHERE user = 'user-1028' AND at >= '2026-03-03' AND at < '2026-03-04'
                ALLOW FILTERING""");
        List<Fix> fixes = applyEach(project, "allow-filtering");
        try (Workspace workspace = Designs.open(project)) {
            List<?> rows = rowsOfQuery(workspace);
            for (Fix fix : fixes) {
                workspace.edit(fix.edit());
                assertThat(Set.copyOf(rowsOfQuery(workspace)))
                        .as(fix.label())
                        .isNotEmpty()
                        .isEqualTo(Set.copyOf(rows));
                workspace.undo();
            }
        }
        assertThat(fixes).hasSizeGreaterThan(1);
    }

    @Test
    void aFixSaysSoWhenRowsThatCqlWroteLackItsBucket() {
        try (Workspace workspace = Designs.open(Designs.of(EVENTS))) {
            workspace
                    .newConsole(Path.of(""))
                    .execute(Cql.parseOne("INSERT INTO k.events (tenant, at, id) VALUES ('a', 1, uuid())"));
            Finding unbounded =
                    workspace.snapshot().review(share -> {}).findings().get(0);

            Fix fix = new Fixes(workspace.snapshot()).of(unbounded).get(0);

            assertThat(fix.changes()).contains(new FigureChange("Rows held", "1", "0"));
        }
    }

    @Test
    void noKeyIsOfferedWhileTheDataCannotBeRead(@TempDir Path folder) {
        Project design = Designs.of(EVENTS);
        Entity missing = DataImport.entityOf(folder.resolve("gone.csv"));
        Project project = design.withNewEntity(missing)
                .withFeed(Designs.table(design, "events").id(), Feed.of(missing.name()));

        assertThat(applyEach(project, "unbounded-partition")).isEmpty();
    }

    private static List<?> rowsOfQuery(Workspace workspace) {
        String cql = workspace.project().queries().get(0).cql().replace("FROM ", "FROM audit.");
        return ((Outcome.Rows) workspace.newConsole(Path.of("")).execute(Cql.parseOne(cql))).rows();
    }

    /** Applies each fix of the rule's first finding as one step, and holds it to a review made afresh. */
    private static List<Fix> applyEach(Project project, String rule) {
        try (Workspace workspace = Designs.open(project)) {
            List<Finding> before = workspace.snapshot().review(share -> {}).findings();
            Finding finding = before.stream()
                    .filter(found -> found.rule().id().equals(rule))
                    .findFirst()
                    .orElseThrow();
            List<Fix> fixes = new Fixes(workspace.snapshot()).of(finding);
            for (Fix fix : fixes) {
                workspace.edit(fix.edit());
                List<Finding> after = Designs.reviewAfresh(workspace.project()).findings();
                assertThat(places(after, finding.severity() == ERROR ? WARNING : finding.severity()))
                        .as(fix.label())
                        .doesNotContain(place(finding));
                assertThat(places(before, ERROR)).as(fix.label()).containsAll(places(after, ERROR));
                workspace.undo();
                assertThat(workspace.project()).isEqualTo(project);
            }
            return fixes;
        }
    }

    private static List<String> places(List<Finding> findings, Severity least) {
        return findings.stream()
                .filter(finding -> finding.severity().reaches(least))
                .map(FixesTest::place)
                .toList();
    }

    private static String place(Finding finding) {
        return finding.rule() + " "
                + finding.subject().query().orElse(finding.subject().table().toString());
    }
}
