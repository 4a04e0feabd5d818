package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherLibrariesTest {
    private static final String GO_TABLES = """
            package models
            import "github.com/scylladb/gocqlx/v3/table"
            var (
                Orders = table.New(table.Metadata{
                    Name: "orders",
                    Columns: []string{"user_id", "at", "total"},
                    PartKey: []string{"user_id"},
                    SortKey: []string{"at"},
                })
            )""";
    private static final String PYTHON_MODELS = """
            from cassandra.cqlengine import columns
            from cassandra.cqlengine.models import Model
            class OfBarn(Model):
                __abstract__ = True
                barn = columns.Text(primary_key=True)
            class MilkYield(OfBarn):
                __options__ = {'default_time_to_live': 600}
                at = columns.DateTime(primary_key=True, clustering_order="DESC", default=now)
                cow = columns.Integer(index=True, db_field="cow_id")
                notes = columns.Map(columns.Text, columns.List(columns.Float), default=lambda: {})
                @classmethod
                def latest(cls, barn):
                    spare = columns.Text()
                    return cls.objects(barn=barn).limit(1).first()
            """;

    @TempDir
    Path folder;

    @Test
    void gocqlxBuildsStatementsWithQb() {
        Repository repository = new Repository(folder).withSchema().with("store.go", """
                package store
                import "github.com/scylladb/gocqlx/v3/qb"
                func f(s Session) {
                    qb.Select("orders").Columns("at", "total").
                        Where(qb.In("user_id"), qb.LtOrEqNamed("at", "end")).Limit(10).Query(s).Bind(ids)
                    stmt, names := qb.Insert("users").Columns("id", "name").Unique().TTLNamed("ttl").ToCql()
                    b := qb.Update("users").Add("tags")
                    b.Where(qb.Eq("id"))
                    s.Query(b.ToCql())
                    cache.Delete("users")
                }""");

        assertThat(repository.statements())
                .containsExactly(
                        "SELECT at, total FROM orders WHERE user_id IN ? AND at <= ? LIMIT 10",
                        "INSERT INTO users (id, name) VALUES (?, ?) IF NOT EXISTS USING TTL ?",
                        "UPDATE users SET tags = tags + ? WHERE id = ?");
        assertThat(repository.read().unread()).isEmpty();
    }

    @Test
    void aTableOfGocqlxIsNotConfusedWithAPackageOfTheSameName() {
        Repository repository = new Repository(folder)
                .withSchema()
                .with("go.mod", "module example.org/shop\n")
                .with("models/tables.go", GO_TABLES)
                .with("ui/table/table.go", "package table\nfunc New(title string) *Grid { return grid(title) }")
                .with("api/orders.go", """
                        package api
                        import "example.org/shop/models"
                        func f(s Session) {
                            models.Orders.InsertQuery(s).BindStruct(o).ExecRelease()
                            models.Orders.SelectQuery(s, "total").Bind(id)
                            models.Orders.UpdateQueryContext(ctx, s, "total")
                            models.Orders.DeleteBuilder().Existing().Query(s)
                        }""");

        assertThat(repository.statements())
                .containsExactly(
                        "INSERT INTO orders (user_id, at, total) VALUES (?, ?, ?)",
                        "SELECT total FROM orders WHERE user_id = ?",
                        "UPDATE orders SET total = ? WHERE user_id = ? AND at = ?",
                        "DELETE FROM orders WHERE user_id = ? AND at = ? IF EXISTS");
    }

    @Test
    void aBuilderThatIsHandedOnIsNoMistake() {
        Repository repository = new Repository(folder).withSchema().with("store.go", """
                import "github.com/scylladb/gocqlx/v3/qb"
                func f(s Session) {
                    b := qb.Delete("orders").Where(qb.Eq("at"))
                    ofUser(b)
                    b.Query(s)
                }""");

        assertThat(repository.statements()).isEmpty();
        assertThat(repository.read().unread()).isNotEmpty();
    }

    @Test
    void aModelOfCqlengineGivesItsTable() {
        Repository repository = new Repository(folder).with("models.py", PYTHON_MODELS);

        assertThat(repository.tables()).containsExactly("app.milk_yield");
        assertThat(repository.ddl())
                .contains(
                        "notes map<text, frozen<list<float>>>",
                        "PRIMARY KEY (barn, at)",
                        "at DESC",
                        "default_time_to_live = 600",
                        "(cow_id)")
                .doesNotContain("spare");
    }

    @Test
    void callsOnAModelOfCqlengineGiveStatements() {
        Repository repository =
                new Repository(folder).with("models.py", PYTHON_MODELS).with("views.py", """
                        from models import MilkYield
                        def f(barn, settings):
                            MilkYield.ttl(60).create(barn=barn, cow=7)
                            rows = MilkYield.objects.filter(barn=barn)
                            show(rows.filter(at__gte=start).order_by("at"))
                            row = MilkYield.get(cow=7)
                            row.notes.get("morning")
                            MilkYield.objects(barn=barn, at=at).if_exists().update(notes__update=more)
                            MilkYield.filter(barn__in=barns).delete()
                            settings.get("barn")
                        """);

        assertThat(repository.statements())
                .containsExactly(
                        "SELECT * FROM milk_yield WHERE barn = ? LIMIT 1",
                        "INSERT INTO milk_yield (barn, at, cow_id) VALUES (?, ?, ?) USING TTL 60",
                        "SELECT * FROM milk_yield WHERE barn = ? AND at >= ? ORDER BY at LIMIT 10000",
                        "SELECT * FROM milk_yield WHERE cow_id = ? LIMIT 10000",
                        "UPDATE milk_yield SET notes = notes + ? WHERE barn = ? AND at = ? IF EXISTS",
                        "DELETE FROM milk_yield WHERE barn IN ?");
    }

    @Test
    void ectosMigrationsGiveTablesIfTheyAreForExandra() {
        String create = """
                defmodule Farm.Create do
                  use Ecto.Migration
                  def up do
                    create table(:%s, primary_key: false, options: "WITH default_time_to_live = 600") do
                      add :barn, :string, primary_key: true
                      add :at, :utc_datetime, %s: true, cluster_ordering: :desc

                      add :weights, {:array, :integer}
                    end
                    alter table(:%1$s) do
                      add(:notes, :"map<text, int>")
                    end
                  end
                  def down do
                    create table(:old, primary_key: false) do
                      add :id, :id, primary_key: true
                    end
                  end
                end
                """;
        Repository repository = new Repository(folder)
                .with("lib/repo.ex", "defmodule Farm.Repo do\n  use Ecto.Repo, adapter: Exandra\nend")
                .with("priv/herd/migrations/1_create.exs", create.formatted("weighings", "cluster_key"))
                .with("priv/billing/migrations/1_create.exs", create.formatted("invoices", "null"));

        assertThat(repository.tables()).containsExactly("app.weighings");
        assertThat(repository.ddl())
                .contains(
                        "at timestamp",
                        "weights list<int>",
                        "notes map<text, int>",
                        "PRIMARY KEY (barn, at)",
                        "at DESC",
                        "default_time_to_live = 600");
    }
}
