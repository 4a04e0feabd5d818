package keywright.app.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import keywright.advice.migration.DesignChange;
import keywright.advice.migration.Matching;
import keywright.advice.migration.Migration;
import keywright.advice.migration.file.ComparedDesign;
import keywright.advice.migration.file.MigrationPackage;
import keywright.advice.report.ReviewPage;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.design.project.Deployment;
import keywright.design.project.Project;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.OutputGuard;
import keywright.workspace.Snapshot;

/** The window's actions that hand a design on: to a cluster as a migration, or to a colleague as a review. */
public final class MigrationActions {
    private final Workbench workbench;
    private final Dialogs dialogs;

    private record Comparison(MigrationPackage migration, String introduction) {}

    public MigrationActions(Workbench workbench, Dialogs dialogs) {
        this.workbench = workbench;
        this.dialogs = dialogs;
    }

    public List<Action> actions() {
        return List.of(
                exportingReview(),
                Action.of(MenuSection.DESIGN_CQL, "Mark as deployed", this::markDeployed)
                        .enabledWhen(workbench
                                .projectProperty()
                                .map(project -> !project.deployed().equals(Deployment.of(project))
                                        && !project.schema().keyspaces().isEmpty())),
                Action.of(MenuSection.DESIGN_CQL, "Migration from the deployed design…", this::fromDeployed)
                        .enabledWhen(workbench
                                .projectProperty()
                                .map(project -> !project.deployed().isEmpty())),
                Action.of(MenuSection.DESIGN_CQL, "Migration from the saved version…", this::fromSaved)
                        .enabledWhen(workbench.snapshotProperty().map(snapshot -> paths().isPresent())),
                Action.of(MenuSection.DESIGN_CQL, "Migration from another file…", this::fromOther));
    }

    public Action exportingReview() {
        return Action.of(MenuSection.FILE_EXPORT, "Export design review as HTML…", this::exportReview);
    }

    private Optional<ProjectPaths> paths() {
        return workbench.workspace().paths();
    }

    private void exportReview() {
        Snapshot snapshot = workbench.snapshot();
        String name = paths().map(ProjectPaths::name).orElseGet(() -> nameOf(snapshot.project()));
        dialogs.files()
                .save("Export design review", name + "-review.html", FileChoosers.Kind.of("Web page", "*.html"))
                .ifPresent(file -> workbench.write(
                        file,
                        job -> ReviewPage.of(name, snapshot, List.of(), job::report)
                                .getBytes(UTF_8),
                        () -> workbench.notices().show(Notice.info("Exported the design review to " + file + "."))));
    }

    private static String nameOf(Project untitled) {
        return untitled.schema().keyspaces().stream()
                .findFirst()
                .map(keyspace -> keyspace.name().text())
                .orElse("untitled");
    }

    private void markDeployed() {
        if (workbench.edit(Deployment.MARK)) {
            workbench.announceEdit(
                    "Marked as deployed. Design > Migration from the deployed design shows what changes from here on.");
        }
    }

    private void fromDeployed() {
        compare("the deployed design", workbench.workspace().outputGuard(), DesignChange::sinceDeployed);
    }

    private void fromSaved() {
        paths().ifPresent(paths -> compareWith(paths.file(), "the saved version"));
    }

    private void fromOther() {
        dialogs.files()
                .open(
                        "Choose the design to migrate from",
                        FileChoosers.Kind.of("Projects and CQL scripts", "*" + ProjectPaths.SUFFIX, "*.cql"))
                .ifPresent(file -> compareWith(file, file.getFileName().toString()));
    }

    private void compareWith(Path file, String name) {
        boolean isOwn = paths().equals(Optional.of(new ProjectPaths(file)));
        compare(name, workbench.workspace().outputGuard().withInputs(List.of(file)), project -> {
            ComparedDesign now = ComparedDesign.of(project);
            ComparedDesign old = ComparedDesign.read(file);
            return old.changeTo(now, isOwn && old.hasIds() ? Matching.ID : old.likelyMatching(now));
        });
    }

    private void compare(String name, OutputGuard guard, Function<Project, DesignChange> changeTo) {
        Snapshot snapshot = workbench.snapshot();
        Background background = workbench.background();
        background.run(
                "Comparing with " + name,
                job -> {
                    DesignChange change = changeTo.apply(snapshot.project());
                    return new Comparison(
                            MigrationPackage.of(Migration.of(change), snapshot), introduction(name, change.matching()));
                },
                found -> new MigrationDialog(
                                dialogs, background, guard, "Migration", found.migration(), found.introduction())
                        .show());
    }

    private static String introduction(String name, Matching matching) {
        return "From " + name + " to the design as it is now. "
                + (matching == Matching.ID
                        ? "They are versions of one project, so renames are seen."
                        : "Tables and columns are matched by name, so a rename shows as a drop and an addition.");
    }
}
