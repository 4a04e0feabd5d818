package keywright.analysis.forecast;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import keywright.data.dataset.Feed;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Attribute;
import keywright.data.model.Contradiction;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.text.importer.Importer;
import org.jspecify.annotations.Nullable;

/** Seeded models of tenants, their groups and users, and events, with any facts left out. None contradicts itself. */
final class RandomModels {
    static final String TABLE = "events";
    static final List<String> PARTITION_COLUMNS = List.of("tenant_id", "group_id", "user_id", "kind", "plan");

    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
            CREATE TABLE k.events (event_id timeuuid PRIMARY KEY, at timestamp, tenant_id uuid, group_id uuid,
                user_id uuid, kind text, plan text, body text, tags set<text>) WITH default_time_to_live = %d;
            """;

    private final Random random;

    RandomModels(Random random) {
        this.random = random;
    }

    Project project() {
        while (true) {
            ApplicationModel model = model();
            if (Contradiction.in(model).isEmpty()) {
                String script = SCHEMA.formatted(random.nextInt(4) == 0 ? Math.round(between(60, 3e7)) : 0);
                Schema schema = Importer.ofText("schema.cql", script, Schema.EMPTY, new Ids(0))
                        .schema();
                Feed feed = Feed.of("event").withShare(random.nextInt(5) == 0 ? between(0.001, 1) : null);
                return Project.EMPTY
                        .withSchema(schema)
                        .withModel(model)
                        .withFeed(schema.tables().get(0).id(), feed);
            }
        }
    }

    private ApplicationModel model() {
        Entity tenant = identified("tenant").with(Quantity.COUNT, maybe(1, 1e5)).withAttribute(attribute("plan"));
        Entity user = identified("user").with(Quantity.COUNT, maybe(10, 1e8)).withParent(parent("tenant"));
        Entity group = identified("group").withParent(parent("tenant"));
        boolean passing = random.nextInt(3) == 0;
        Entity event = identified("event")
                .withTime(new Identifier("at"))
                .withParent(parent("group").with(Quantity.WITHIN, passing ? maybe(1, 1e7) : null))
                .withParent(parent("user"))
                .withAttribute(attribute("kind"))
                .with(Quantity.COUNT, random.nextInt(3) == 0 ? Fact.stated(Math.rint(between(1, 1e12))) : null)
                .with(Quantity.KEEP, random.nextInt(4) == 0 ? Fact.stated(Math.rint(between(60, 1e8))) : null)
                .with(Quantity.DELETED_SHARE, random.nextInt(6) == 0 ? Fact.stated(between(0.01, 0.5)) : null);
        if (random.nextInt(4) > 0) {
            double rate = between(1e-4, 1e6);
            event = event.stating(Quantity.PER_SECOND, rate).with(Quantity.PEAK_PER_SECOND, maybe(rate, 50 * rate));
        }
        return new ApplicationModel(
                List.of(
                        tenant,
                        user,
                        passing
                                ? group.with(Quantity.PER_SECOND, maybe(1e-3, 1e3))
                                : group.with(Quantity.COUNT, maybe(1, 1e7)),
                        event),
                Facts.NONE
                        .with(Quantity.HORIZON, random.nextBoolean() ? Fact.stated(Math.rint(between(1e6, 3e8))) : null)
                        .with(
                                Quantity.GROWTH,
                                random.nextInt(4) == 0 ? Fact.stated(random.nextDouble(-0.5, 2)) : null));
    }

    private static Entity identified(String name) {
        return Entity.named(name).withIdentity(List.of(new Identifier(name + "_id")));
    }

    private Parent parent(String entity) {
        return Parent.of(entity)
                .with(Quantity.LARGEST, random.nextBoolean() ? maybe(1, 1e9) : null)
                .with(Quantity.LARGEST_SHARE, random.nextBoolean() ? maybe(1e-6, 1) : null)
                .with(Quantity.TYPICAL, random.nextInt(5) == 0 ? maybe(1, 1e3) : null);
    }

    private Attribute attribute(String name) {
        return Attribute.named(new Identifier(name))
                .with(Quantity.VALUES, random.nextInt(4) == 0 ? null : Fact.stated(Math.rint(between(1, 1e4))))
                .with(Quantity.COMMONEST_SHARE, random.nextBoolean() ? maybe(1e-3, 1) : null);
    }

    private @Nullable Fact maybe(double least, double most) {
        return random.nextInt(5) == 0 ? null : Fact.stated(between(least, most));
    }

    /** As likely to lie in one decade as in another. */
    double between(double least, double most) {
        return least * Math.pow(most / least, random.nextDouble());
    }

    /** One or two columns of a partition key. */
    String columns() {
        List<String> shuffled = new ArrayList<>(PARTITION_COLUMNS);
        Collections.shuffle(shuffled, random);
        return String.join(", ", shuffled.subList(0, random.nextInt(1, 3)));
    }
}
