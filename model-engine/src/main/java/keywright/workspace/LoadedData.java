package keywright.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import keywright.analysis.cost.ViewFilter;
import keywright.analysis.subset.SubsetPlan;
import keywright.concurrent.LruCache;
import keywright.concurrent.Workers;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.storage.StorageException;
import keywright.storage.records.ExpectedKeys;
import org.jspecify.annotations.Nullable;

/**
 * The records of a project's datasets, each read once. Reading runs apart from whoever waits for it, so that an edit
 * which makes one analysis stale does not start a large file again. Thread-safe.
 */
final class LoadedData {
    private static final int PROGRESS_INTERVAL_MILLIS = 100;

    /** Each may hold a sort order that is as large as a column, and as costly as an analysis. */
    private static final int TABLES_KEPT = 8;

    /** That of the project, and that of a change which is being tried. */
    private static final int PLANS_KEPT = 2;

    private final Resources resources;
    private final List<Reading> readings = new ArrayList<>();
    private final LruCache<Binding, TableData> tables = new LruCache<>();

    private final LruCache<SubsetPlan, GeneratedRows> generated = new LruCache<>();
    private volatile @Nullable Planned planned;

    /** Is told of the passes that its thread makes over a file that does not fit in memory. */
    private final ThreadLocal<DoubleConsumer> watcher = ThreadLocal.withInitial(() -> share -> {});

    /** The plan of the project that was asked about last. */
    private record Planned(Project project, SubsetPlan plan) {
        boolean isFor(Project other) {
            return project.model().equals(other.model())
                    && project.schema().equals(other.schema())
                    && project.feeds().equals(other.feeds());
        }
    }

    private record Binding(Table table, Feed feed, Entity entity, Records records) {}

    LoadedData(Resources resources) {
        this.resources = resources;
    }

    /** Waits for a dataset's records. If they cannot be read it throws why, until {@link #forgetStale}. */
    Records records(Entity entity, DoubleConsumer progress) {
        return readingOf(entity).await(progress);
    }

    /** Does some work, and tells how far each of its passes over a file that does not fit in memory is. */
    <T> T watching(DoubleConsumer progress, Supplier<T> work) {
        DoubleConsumer outer = watcher.get();
        watcher.set(progress);
        try {
            return work.get();
        } finally {
            watcher.set(outer);
        }
    }

    /** The records of the table's entity, real or generated, as the table sees them, if there are any. */
    Optional<TableData> of(Table table, Project project) {
        return project.feed(table.id())
                .flatMap(feed -> project.entity(feed.entity()).flatMap(entity -> {
                    Optional<Records> found = entity.hasRecords()
                            ? Optional.of(records(entity, share -> {}))
                            : generated(project).of(table, feed, project);
                    return found.map(records -> tables.get(
                            new Binding(table, feed, entity, records),
                            TABLES_KEPT,
                            () -> filtered(readied(TableData.of(table, feed, entity, records)), project.schema())));
                }));
    }

    /** All that decides the table's rows, if they are generated from the model. It is quick. */
    Optional<SubsetPlan> planOf(Table table, Project project) {
        return project.entityOf(table.id())
                .filter(entity -> !entity.hasRecords())
                .flatMap(entity -> Optional.of(generated(project).plan())
                        .filter(plan -> plan.blueprints().containsKey(entity.name())));
    }

    private GeneratedRows generated(Project project) {
        Planned known = planned;
        SubsetPlan plan = known != null && known.isFor(project) ? known.plan() : GeneratedRows.planOf(project);
        // An equal project takes the old one's place, since it is compared with itself at once.
        planned = new Planned(project, plan);
        return generated.get(plan, PLANS_KEPT, () -> new GeneratedRows(plan, entity -> records(entity, share -> {})));
    }

    private TableData readied(TableData records) {
        return resources.keys() == ExpectedKeys.MANY ? records.readyForAnyKey() : records;
    }

    private static TableData filtered(TableData records, Schema schema) {
        return Optional.ofNullable(records.table().view())
                .flatMap(view -> ViewFilter.of(view, schema))
                .map(filter -> filter.applyTo(records))
                .orElse(records);
    }

    private synchronized Reading readingOf(Entity entity) {
        for (Reading reading : readings) {
            if (reading.entity.hasSameRecordsAs(entity)) {
                return reading;
            }
        }
        Reading started = new Reading(entity);
        readings.add(started);
        resources.workers().execute(started.task);
        return started;
    }

    /** Lets the records of one dataset serve another that names the same file more exactly. */
    synchronized void share(Entity read, Entity alike) {
        readingOf(read).entity = alike;
    }

    /** Lets go of what only the first of these had. A dataset that is on its way into the project is not touched. */
    synchronized void forgetRemoved(List<Entity> before, List<Entity> after) {
        forget(reading -> reading.servesAny(before) && !reading.servesAny(after));
    }

    /** Lets go of files that have changed or could not be read, and says whether there were any. */
    synchronized boolean forgetStale() {
        return forget(Reading::isStale);
    }

    synchronized void forgetUnfinished() {
        forget(reading -> !reading.task.isDone());
    }

    private boolean forget(Predicate<Reading> unwanted) {
        List<Reading> gone = readings.stream().filter(unwanted).toList();
        gone.forEach(reading -> reading.task.cancel(true));
        if (!gone.isEmpty()) {
            tables.clear();
            generated.clear();
        }
        return readings.removeAll(gone);
    }

    private final class Reading {
        private final FutureTask<Records> task;
        private Entity entity;
        private volatile double done;

        Reading(Entity entity) {
            this.entity = entity;
            task = new FutureTask<>(() -> Records.load(entity, resources.keys(), this::report));
        }

        private void report(double share) {
            done = share;
            watcher.get().accept(share);
        }

        boolean servesAny(List<Entity> entities) {
            return entities.stream().anyMatch(entity::hasSameRecordsAs);
        }

        boolean isStale() {
            try {
                return task.isDone() && await(share -> {}).isStale();
            } catch (StorageException | Refusal unreadable) {
                return true;
            }
        }

        Records await(DoubleConsumer progress) {
            while (true) {
                try {
                    return task.get(PROGRESS_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillReading) {
                    progress.accept(done);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new CancellationException();
                } catch (ExecutionException e) {
                    throw Workers.causeOf(e);
                }
            }
        }
    }
}
