package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import keywright.language.schema.SchemaCql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaLibrariesTest {
    @TempDir
    Path folder;

    private Repository shop() {
        return new Repository(folder).withSchema();
    }

    @Test
    void theQueryBuilderOfDriver4() {
        Repository repository = shop().with("Dao.java", """
                import static com.datastax.oss.driver.api.querybuilder.QueryBuilder.*;
                class Dao {
                    static final CqlIdentifier ID = CqlIdentifier.fromCql("id");
                    void prepare() {
                        run(selectFrom("shop", "orders").columns("at", "total").where(column("user_id").in(bindMarker()))
                                .whereColumn("at").isLessThan(literal(now)).limit(10).build());
                        Insert insert = insertInto("users").value(ID, bindMarker(ID));
                        run(insert.ifNotExists().usingTtl(60).build());
                        run(update("users").set(append("tags", bindMarker())).whereColumn(ID).isEqualTo(bindMarker())
                                .ifColumn("name").isEqualTo(literal("it's")).build());
                        run(byId(deleteFrom("users").column("name")).build());
                        repository.update(user).subscribe();
                    }
                    Delete byId(Delete start) { return start.whereColumn(ID).isEqualTo(bindMarker()); }
                }""");

        assertThat(repository.statements())
                .containsExactly(
                        "SELECT at, total FROM shop.orders WHERE user_id IN ? AND at < ? LIMIT 10",
                        "INSERT INTO users (id) VALUES (?) IF NOT EXISTS USING TTL 60",
                        "UPDATE users SET tags = tags + ? WHERE id = ? IF name = 'it''s'",
                        "DELETE name FROM users WHERE id = ?");
        assertThat(repository.read().unread()).isEmpty();
    }

    @Test
    void theQueryBuilderAndMapperOfDriver3() {
        Repository repository = shop().with("User.java", """
                        import com.datastax.driver.mapping.annotations.*;
                        @Table(keyspace = "shop", name = "users")
                        public class User { @PartitionKey private UUID id; @Column(name = "name") private String fullName; }""").with("Dao.java", """
                        import com.datastax.driver.core.querybuilder.QueryBuilder;
                        import com.datastax.driver.mapping.Mapper;
                        class Dao {
                            private Mapper<User> users;
                            void f() {
                                Select latest = QueryBuilder.select().all().from("orders");
                                latest.where(eq("user_id", id)).and(gte("at", since)).orderBy(desc("at"));
                                run(latest);
                                run(QueryBuilder.update(users.getTableMetadata().getName()).using(ttl(5)).with(set("name", name)).where(eq("id", id)));
                                users.saveAsync(user);
                                users.get(id);
                            }
                        }""");

        assertThat(repository.statements())
                .containsExactly(
                        "SELECT * FROM orders WHERE user_id = ? AND at >= ? ORDER BY at DESC",
                        "UPDATE users USING ttl 5 SET name = ? WHERE id = ?",
                        "INSERT INTO shop.users (id, name) VALUES (?, ?)",
                        "SELECT * FROM shop.users WHERE id = ?");
    }

    @Test
    void theMapperOfDriver4() {
        Repository repository = shop().with("Order.java", """
                        import com.datastax.oss.driver.api.mapper.annotations.*;
                        @Entity @CqlName("orders")
                        public class Order { @ClusteringColumn private Instant at; @PartitionKey private UUID userId; private int total; }""").with("OrderDao.java", """
                        import com.datastax.oss.driver.api.mapper.annotations.*;
                        @Dao
                        public interface OrderDao {
                            @Select PagingIterable<Order> ofUser(UUID userId);
                            @Insert(ifNotExists = true, ttl = "60") void add(Order order);
                            @Update void change(Order order);
                            @Delete(entityClass = Order.class) void remove(UUID userId, Instant at);
                            @Query("SELECT * FROM ${qualifiedTableId} WHERE user_id = :id LIMIT 1") Order first(UUID id);
                        }""");

        assertThat(repository.statements())
                .containsExactly(
                        "SELECT * FROM orders WHERE user_id = ?",
                        "INSERT INTO orders (user_id, at, total) VALUES (?, ?, ?) IF NOT EXISTS USING TTL 60",
                        "UPDATE orders SET total = ? WHERE user_id = ? AND at = ?",
                        "DELETE FROM orders WHERE user_id = ? AND at = ?",
                        "SELECT * FROM orders WHERE user_id = :id LIMIT 1");
    }

    @Test
    void springDataGivesItsTablesToo() {
        Repository repository = new Repository(folder)
                .with("Key.java", """
                        import org.springframework.data.cassandra.core.mapping.*;
                        @PrimaryKeyClass
                        public record Key(
                                @PrimaryKeyColumn(name = "cow_id", type = PrimaryKeyType.PARTITIONED) UUID cowId,
                                @PrimaryKeyColumn(ordinal = 1, ordering = Ordering.DESCENDING) Instant at) {}""")
                .with("Weighing.java", """
                        import org.springframework.data.cassandra.core.mapping.*;
                        @Table("weighings")
                        public class Weighing { @PrimaryKey private Key key; private int kilos = 0; private Set<String> tags; }""")
                .with("WeighingRepository.java", """
                        import org.springframework.data.cassandra.repository.*;
                        public interface WeighingRepository extends CassandraRepository<Weighing, Key> {
                            List<Weighing> findTop5ByKeyCowIdAndKeyAtAfterOrderByKeyAtAsc(UUID cow, Instant at);
                            @AllowFiltering @Consistency(DefaultConsistencyLevel.LOCAL_ONE) List<Weighing> findByKilosGreaterThan(int kilos);
                            @Query("SELECT kilos FROM weighings WHERE cow_id = ?0") List<Integer> kilos(UUID cow);
                        }""")
                .with("Scale.java", """
                        import org.springframework.stereotype.Service;
                        class Scale { private final WeighingRepository weighings; void f() { weighings.save(one); } }""");

        assertThat(SchemaCql.of(repository.read().schema()))
                .contains("tags set<text>", "PRIMARY KEY (cow_id, at)", "(at DESC)");
        assertThat(repository.statements())
                .containsExactly(
                        "INSERT INTO weighings (cow_id, at, kilos, tags) VALUES (?, ?, ?, ?)",
                        "SELECT * FROM weighings WHERE cow_id = ? AND at > ? ORDER BY at ASC LIMIT 5",
                        "SELECT * FROM weighings WHERE kilos > ? ALLOW FILTERING",
                        "SELECT kilos FROM weighings WHERE cow_id = ?");
        assertThat(repository.read().queries().get(2).settings().get(0).argument())
                .isEqualTo("LOCAL_ONE");
    }

    @Test
    void theSchemaBuilderAloneOrWrapped() {
        Repository repository = new Repository(folder).with("Tables.java", """
                import com.datastax.oss.driver.api.querybuilder.SchemaBuilder;
                class Tables {
                    Object cows = SchemaBuilder.createTable("cows").withPartitionKey("id", DataTypes.UUID)
                            .withColumn("homes", listOf(udt("address", true))).withGcGraceSeconds(7200).build();
                    Object rest = Module.builder()
                            .table("barns").statement(table -> table.addPartitionKey("id", cint()).addUDTListColumn("homes", frozen("address")))
                            .type("address").statement(type -> type.withField("street", TEXT))
                            .build();
                }""");

        assertThat(repository.tables()).containsExactlyInAnyOrder("app.cows", "app.barns");
        assertThat(SchemaCql.of(repository.read().schema()))
                .contains("homes list<frozen<address>>", "gc_grace_seconds = 7200", "id int");
    }
}
