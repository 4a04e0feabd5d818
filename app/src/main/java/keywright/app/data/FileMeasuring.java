package keywright.app.data;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import keywright.workspace.DataImport;
import keywright.workspace.Workspace;

/** Measures an entity from a data file, and shows the file's preview only if it cannot be read as it is. */
public record FileMeasuring(Workbench workbench, Dialogs dialogs) {
    public void measure(String entity, Path file) {
        measure(entity, DataImport.entityOf(file));
    }

    private void measure(String entity, Entity source) {
        Workspace workspace = workbench.workspace();
        DataFile file = requireNonNull(source.file());
        workbench
                .background()
                .run(
                        "Measuring " + entity,
                        job -> workspace.measure(entity, file, job::report),
                        edit -> apply(entity, file, edit),
                        failure -> {
                            if (failure instanceof Refusal || failure instanceof StorageException) {
                                preview(entity, source, String.valueOf(failure.getMessage()));
                            } else {
                                workbench.notices().failed(failure);
                            }
                        });
    }

    private void apply(String entity, DataFile file, Edit edit) {
        if (workbench.edit(edit)) {
            workbench.select(new Item.OfEntity(entity));
            workbench.announceEdit(
                    "Measured " + entity + " from " + Path.of(file.path()).getFileName() + ". What you stated stays.");
        }
    }

    private void preview(String entity, Entity source, String problem) {
        FormDialog dialog = dialogs.form("Measure " + entity + " from a file", "Measure");
        FileForm form = new FileForm(source, requireNonNull(source.file()), workbench.background(), dialogs.files());
        form.sample().expect(problem);
        form.sample().placeIn(dialog.wide(form));
        dialog.show(() -> measure(entity, form.entity()));
    }
}
