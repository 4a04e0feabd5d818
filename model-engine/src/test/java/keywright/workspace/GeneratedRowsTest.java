package keywright.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.Feed;
import keywright.data.model.Attribute;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Models;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.text.importer.Importer;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Rows are generated from facts alone, and counting all of a small model's gives its forecast. */
class GeneratedRowsTest {
    private static final Resources RESOURCES = new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run);
    private static final int MODELS = Integer.getInteger("models", 8);
    private static final String SCHEMA = """
            CREATE TABLE posts (post_id timeuuid PRIMARY KEY, tenant_id uuid, team_id uuid, author_id uuid, kind text, plan text);
            CREATE TABLE members (team_id uuid, user_id uuid, tenant_id uuid, PRIMARY KEY (team_id, user_id));
            CREATE TABLE votes (post_id timeuuid, user_id uuid, at timestamp, PRIMARY KEY (post_id, user_id));
            CREATE TABLE steps (team_id uuid, step int, PRIMARY KEY (team_id, step));
            """;
    private static final Map<String, List<String>> KEYS = Map.of(
            "posts",
            List.of(
                    "(post_id)",
                    "(team_id, post_id)",
                    "(author_id, post_id)",
                    "(tenant_id, post_id)",
                    "(kind, post_id)",
                    "(plan, post_id)",
                    "((team_id, kind), post_id)",
                    "((team_id, day(post_id)), post_id)",
                    "((team_id, shard(post_id, 4)), post_id)",
                    "(day(post_id), post_id)"),
            "members",
            List.of("(team_id, user_id)", "(user_id, team_id)", "((team_id, shard(user_id, 3)), user_id)"),
            "votes",
            List.of("(post_id, user_id)", "(user_id, post_id)"),
            "steps",
            List.of("(team_id, step)"));

    static IntStream seeds() {
        return IntStream.range(0, MODELS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void countingEveryRowGivesTheForecast(int seed) {
        try (Workspace workspace = Workspace.untitled(smallModel(new Random(seed * 7919L)), RESOURCES)) {
            SoftAssertions.assertSoftly(softly -> {
                for (Table table : workspace.project().schema().tables()) {
                    for (String key : requireNonNull(KEYS.get(table.name().text()))) {
                        Snapshot design =
                                workspace.snapshot().after(TrialKey.parse(key).on(table.id()));
                        Table keyed = TableEdits.existing(design.project().schema(), table.id());
                        TableForecast forecast = design.forecaster(keyed)
                                .flatMap(Forecaster::forecast)
                                .orElseThrow();
                        TableAnalysis counted = design.rowsAtHand(keyed).orElseThrow();
                        Estimate largest = forecast.largest().rows();
                        softly.assertThat((double) counted.rows())
                                .as("rows of %s %s", table.name(), key)
                                .isCloseTo(forecast.rows().value(), withinPercentage(2));
                        softly.assertThat((double) counted.largest().stream()
                                        .mapToLong(MeasuredPartition::rows)
                                        .max()
                                        .orElseThrow())
                                .as("largest partition of %s %s", table.name(), key)
                                .isBetween(Math.floor(largest.low()), Math.ceil(largest.high()));
                    }
                }
            });
        }
    }

    @Test
    void aQueryOnOneTableFindsTheIdsOfAnother() {
        try (Workspace workspace = Workspace.untitled(Models.named("chat"), RESOURCES)) {
            Set<Bytes> users = values(workspace, "users", "user_id");
            Set<Bytes> posted = values(workspace, "messages_by_channel", "message_id");
            assertThat(values(workspace, "members_by_channel", "user_id"))
                    .isNotEmpty()
                    .allMatch(users::contains);
            assertThat(values(workspace, "messages_by_channel", "author_id"))
                    .isNotEmpty()
                    .allMatch(users::contains);
            assertThat(values(workspace, "reactions_by_message", "message_id"))
                    .isNotEmpty()
                    .allMatch(posted::contains);
            assertThat(values(workspace, "members_by_channel", "channel_id"))
                    .isEqualTo(values(workspace, "channels_by_user", "channel_id"))
                    .isEqualTo(values(workspace, "messages_by_channel", "channel_id"));
            TableAnalysis messages = workspace
                    .snapshot()
                    .rowsAtHand(table(workspace, "messages_by_channel"))
                    .orElseThrow();
            assertThat(messages.rows()).isEqualTo(100_000);
            assertThat(messages.largest().get(0).rows()).isEqualTo(2_000);
        }
    }

    @Test
    void aChildBelongsToTheRecordsOfItsParentsSample(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("shops.csv"), "shop_id,city\nnorth,Oslo\nsouth,Rome\n");
        Project project = project(
                "CREATE TABLE sales (shop_id text, sale_id int, city text, PRIMARY KEY (shop_id, sale_id));",
                identified("shop")
                        .withFile(DataFile.at(file.toString()))
                        .withAttribute(Attribute.named(new Identifier("city"))),
                identified("sale").stating(Quantity.COUNT, 50).withParent(Parent.of("shop")));
        try (Workspace workspace = Workspace.untitled(project, RESOURCES)) {
            assertThat(values(workspace, "sales", "shop_id"))
                    .containsExactlyInAnyOrder(Bytes.utf8("north"), Bytes.utf8("south"));
            assertThat(values(workspace, "sales", "city"))
                    .containsExactlyInAnyOrder(Bytes.utf8("Oslo"), Bytes.utf8("Rome"));
        }
    }

    @Test
    void aTableTakesItsShareOrItsFanOut() {
        Project project = project(
                """
                CREATE TABLE posts (post_id uuid PRIMARY KEY, team_id uuid, tags set<text>);
                CREATE TABLE posts_by_tag (tag text, post_id uuid, PRIMARY KEY (tag, post_id));
                CREATE TABLE posts_by_reader (user_id uuid, post_id uuid, PRIMARY KEY (user_id, post_id));
                CREATE TABLE posts_by_copy (copy int, post_id uuid, PRIMARY KEY (copy, post_id));
                CREATE TABLE posts_by_flag (post_id uuid PRIMARY KEY);
                """,
                identified("team").stating(Quantity.COUNT, 10),
                identified("user")
                        .stating(Quantity.COUNT, 50)
                        .withParent(Parent.of("team").with(Quantity.LARGEST, Fact.stated(5))),
                identified("post")
                        .stating(Quantity.COUNT, 10_000)
                        .withParent(Parent.of("team"))
                        .withAttribute(new Identifier("tags"), tags -> tags.with(Quantity.LENGTH, Fact.stated(4))));
        Feed post = Feed.of("post");
        List<Feed> feeds = List.of(
                post,
                post.withFanOut(null, "tags"),
                post.withFanOut(null, "user"),
                post.withFanOut(2.5, null),
                post.withShare(0.1));
        for (int place = 0; place < feeds.size(); place++) {
            project = project.withFeed(project.schema().tables().get(place).id(), feeds.get(place));
        }
        try (Workspace workspace = Workspace.untitled(project, RESOURCES)) {
            for (Table table : project.schema().tables()) {
                assertThat((double) workspace
                                .snapshot()
                                .rowsAtHand(table)
                                .orElseThrow()
                                .rows())
                        .as(table.name().text())
                        .isCloseTo(
                                workspace
                                        .snapshot()
                                        .report(table)
                                        .forecast()
                                        .orElseThrow()
                                        .rows()
                                        .value(),
                                withinPercentage(2));
            }
        }
    }

    @Test
    void aProposedEntityHasNoRowsUntilItIsConfirmed() {
        try (Workspace workspace =
                Workspace.untitled(ModelProposal.completing(Project.EMPTY.withSchema(schema(SCHEMA))), RESOURCES)) {
            assertThat(workspace.snapshot().data(table(workspace, "steps"))).isEmpty();

            workspace.edit(EntityDesign.change("Confirm", "step", entity -> entity.stating(Quantity.COUNT, 40)));
            assertThat(workspace
                            .snapshot()
                            .rowsAtHand(table(workspace, "steps"))
                            .orElseThrow()
                            .rows())
                    .isEqualTo(40);
        }
    }

    /** Teams of tenants, their members, posts and votes, in numbers that leave room for each other. */
    private static Project smallModel(Random random) {
        double horizon = 86_400.0 * random.nextInt(5, 60);
        int tenants = random.nextInt(2, 8);
        int teams = random.nextInt(20, 150);
        int users = random.nextInt(300, 1500);
        int members = users * random.nextInt(1, 4);
        int posts = random.nextInt(2_000, 10_000);
        int votes = random.nextInt(1_000, 10_000);
        int steps = teams * random.nextInt(2, 30);
        Entity post = identified("post")
                .withTime(new Identifier("post_id"))
                .stating(Quantity.PER_SECOND, posts / horizon)
                .withParent(Parent.of("team")
                        .with(Quantity.LARGEST_SHARE, Fact.stated(random.nextDouble(1.5 / teams, 0.4))))
                .withParent(largest("user", random.nextInt(2 * posts / users + 1, posts / 10))
                        .withAs(List.of(new Identifier("author_id"))))
                .withAttribute(
                        new Identifier("kind"),
                        kind -> kind.with(Quantity.VALUES, Fact.stated(random.nextInt(4, 30)))
                                .with(Quantity.COMMONEST_SHARE, Fact.stated(random.nextDouble(0.25, 0.8))));
        Project project = project(
                SCHEMA,
                identified("tenant")
                        .stating(Quantity.COUNT, tenants)
                        .withAttribute(new Identifier("plan"), plan -> plan.with(Quantity.VALUES, Fact.stated(2))),
                identified("team")
                        .stating(Quantity.COUNT, teams)
                        .withParent(largest("tenant", random.nextInt(teams / tenants + 1, teams - tenants))),
                identified("user").stating(Quantity.COUNT, users),
                post,
                keyed("member", "team_id", "user_id")
                        .stating(Quantity.COUNT, members)
                        .withParent(largest("team", random.nextInt(members / teams + 1, users / 2)))
                        .withParent(largest("user", random.nextInt(6, 10))),
                keyed("vote", "post_id", "user_id")
                        .withTime(new Identifier("at"))
                        .stating(Quantity.PER_SECOND, votes / horizon)
                        .withParent(
                                largest("post", random.nextInt(10, users / 2)).with(Quantity.WITHIN, Fact.stated(3600)))
                        .withParent(largest("user", random.nextInt(votes / users + 2, votes / 10))),
                keyed("step", "team_id", "step")
                        .stating(Quantity.COUNT, steps)
                        .withParent(largest("team", random.nextInt(steps / teams, steps / 3))));
        return project.withModel(project.model().with(FactKey.HORIZON, Fact.stated(horizon)));
    }

    private static Parent largest(String parent, int children) {
        return Parent.of(parent).with(Quantity.LARGEST, Fact.stated(children));
    }

    private static Entity identified(String name) {
        return keyed(name, name + "_id");
    }

    private static Entity keyed(String name, String... identity) {
        return Entity.named(name)
                .withIdentity(Stream.of(identity).map(Identifier::new).toList());
    }

    /** Each table holds the entity that its name starts with. */
    private static Project project(String tables, Entity... entities) {
        Project project = Project.EMPTY.withSchema(schema(tables)).withEntities(List.of(entities));
        return project.withFeeds(project.schema().tables().stream()
                .collect(toMap(Table::id, table -> Feed.of(table.name().text().replaceFirst("s(_by_.*)?$", "")))));
    }

    private static Schema schema(String tables) {
        return Importer.ofText("schema.cql", tables, Schema.EMPTY, new Ids(0)).schema();
    }

    private static Table table(Workspace workspace, String name) {
        return workspace
                .project()
                .schema()
                .keyspaces()
                .get(0)
                .table(new Identifier(name))
                .orElseThrow();
    }

    private static Set<Bytes> values(Workspace workspace, String tableName, String column) {
        Table table = table(workspace, tableName);
        DataColumn values = workspace
                .snapshot()
                .data(table)
                .orElseThrow()
                .column(table.column(new Identifier(column)).orElseThrow().id());
        return IntStream.range(0, values.size())
                .mapToObj(row -> values.value(row).orElseThrow())
                .collect(toSet());
    }
}
