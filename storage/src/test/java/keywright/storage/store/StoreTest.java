package keywright.storage.store;

import static keywright.storage.store.Samples.GRACE;
import static keywright.storage.store.Samples.anyMutation;
import static keywright.storage.store.Samples.row;
import static keywright.storage.store.Samples.rowsRead;
import static keywright.storage.store.Samples.stored;
import static keywright.storage.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import keywright.storage.Bytes;
import keywright.storage.StorageException;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.type.ByteArrayDataType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    @TempDir
    Path scratch;

    private Path folder;
    private Path file;

    @BeforeEach
    void nameTheFolder() {
        folder = scratch.resolve("my project.keywright.data");
        file = folder.resolve("rows.mv");
    }

    @Test
    void everyKindOfChangeSurvivesReopening() {
        SplittableRandom random = new SplittableRandom(3);
        StoreContents committed = StoreContents.EMPTY;
        for (int session = 0; session < 12; session++) {
            try (Store store = Store.open(folder)) {
                for (String table : List.of("t0", "t1")) {
                    assertThat(stored(store.contents().table(table))).isEqualTo(stored(committed.table(table)));
                }
                assertThat(store.contents().property("p")).isEqualTo(committed.property("p"));
                for (int commit = 0; commit < 3; commit++) {
                    for (int change = 0; change < 40; change++) {
                        store.update(contents -> anyChange(contents, random));
                    }
                    store.commit();
                }
                committed = store.contents();
            }
        }
    }

    private static StoreContents anyChange(StoreContents contents, SplittableRandom random) {
        String table = "t" + random.nextInt(2);
        return switch (random.nextInt(150)) {
            case 0 -> contents.withoutTable(table);
            case 1, 2 -> contents.compact(table, GRACE, key -> false);
            case 3, 4 -> contents.withProperty("p", Bytes.utf8(table));
            case 5 -> contents.withoutProperty("p");
            default -> contents.with(table, anyMutation(random));
        };
    }

    @Test
    void aBatchThatFailsLeavesNothingAndASnapshotNeverChanges() {
        Store store = Store.inMemory();
        insert(store, 1, "a");
        StoreContents snapshot = store.contents();

        assertThatThrownBy(() -> store.update(contents -> {
                    contents.with("t", write(row(2, 1, "b")));
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        insert(store, 3, "c");

        assertThat(rowsRead(snapshot.table("t"))).containsExactly(row(1, 1, "a"));
        assertThat(rowsRead(store.contents().table("t"))).containsExactly(row(1, 1, "a"), row(3, 1, "c"));
    }

    @Test
    void makesNoFolderUntilThereIsSomethingToKeep() {
        try (Store store = Store.open(folder)) {
            store.commit();
            store.saveAs(scratch.resolve("other"));
        }
        Store.openReadOnly(folder).close();

        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void openingAndReadingChangeNothing() throws IOException {
        saveRows(3);
        byte[] before = Files.readAllBytes(file);

        try (Store store = Store.openReadOnly(folder)) {
            assertThat(rowsRead(store.contents().table("t"))).hasSize(3);
            insert(store, 9, "only in memory");
        }
        try (Store store = Store.open(folder)) {
            store.commit();
        }

        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aFolderThatMayOnlyBeReadOpensAndRefusesACommit() {
        saveRows(2);
        Path lock = folder.resolve("lock");
        assumeTrue(lock.toFile().setReadOnly() && !Files.isWritable(lock), "This user may write anything");

        try (Store store = Store.open(folder)) {
            assertThat(rowsRead(store.contents().table("t"))).hasSize(2);
            assertThatThrownBy(() -> insert(store, 9, "a")).hasMessageContaining("permission is denied");
        }
    }

    @Test
    void aSecondOpeningIsToldThatTheFolderIsInUse() {
        try (Store first = Store.open(folder)) {
            insert(first, 1, "a");

            assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("in use by another Keywright");
            assertThatThrownBy(() -> Store.openReadOnly(folder)).hasMessageContaining("in use by another Keywright");
        }
    }

    @Test
    void neverOverwritesRowsThatAppearedAfterItWasOpened() {
        try (Store late = Store.open(folder)) {
            saveRows(2);

            assertThatThrownBy(() -> insert(late, 7, "late")).hasMessageContaining("since this project was opened");
        }
        assertThat(rowsIn(folder)).hasSize(2);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A folder with open files cannot be moved there.")
    void aFolderThatIsTakenAwayIsWrittenAgainInFull() throws IOException {
        try (Store store = Store.open(folder)) {
            insert(store, 1, "a");
            insert(store, 2, "b");
            Files.move(folder, scratch.resolve("elsewhere"));
            insert(store, 3, "c");
        }
        assertThat(rowsIn(folder)).hasSize(3);
    }

    @Test
    void savingAsReplacesTheNewFolderAndLeavesTheOldOne() {
        saveRows(5);
        Path original = scratch.resolve("original");
        try (Store store = Store.open(original)) {
            insert(store, 1, "a");
            store.saveAs(folder);
            insert(store, 2, "b");

            assertThat(rowsIn(original)).containsExactly(row(1, 1, "a"));
        }
        assertThat(rowsIn(folder)).containsExactly(row(1, 1, "a"), row(2, 1, "b"));
    }

    @Test
    void aFailedSaveCanBeTriedAgain() throws IOException {
        Files.writeString(folder, "a file is in the way");
        Store store = Store.inMemory();
        insert(store, 1, "a");

        assertThatThrownBy(() -> store.saveAs(folder)).isInstanceOf(StorageException.class);
        Files.delete(folder);
        store.saveAs(folder);
        store.close();

        assertThat(rowsIn(folder)).hasSize(1);
    }

    @Test
    void anInterruptedThreadStillCommits() {
        try (Store store = Store.open(folder)) {
            Thread.currentThread().interrupt();
            insert(store, 1, "a");
            insert(store, 2, "b");

            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(rowsIn(folder)).hasSize(2);
    }

    @Test
    void overwritingOneRowDoesNotGrowTheFileForEver() throws IOException {
        try (Store store = Store.open(folder)) {
            for (int version = 100; version < 300; version++) {
                insert(store, 1, version + "x".repeat(100_000));
            }
        }
        assertThat(Files.size(file)).isLessThan(5 << 20);
        assertThat(rowsIn(folder)).containsExactly(row(1, 1, 299 + "x".repeat(100_000)));
    }

    @Test
    void aFileThatIsCutShortIsReportedAndLeftAlone() throws IOException {
        saveRows(5);
        byte[] whole = Files.readAllBytes(file);

        for (int length = 0; length < whole.length; length += 2048) {
            byte[] cut = Arrays.copyOf(whole, length);
            Files.write(file, cut);

            assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("is damaged");
            assertThat(file).hasBinaryContent(cut);
        }
        Files.delete(file);
        assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("is damaged");
    }

    @Test
    void aChangedByteIsReportedOrHarmless() throws IOException {
        saveRows(2);
        List<Row> rows = rowsIn(folder);
        byte[] whole = Files.readAllBytes(file);
        int reported = 0;

        for (int position = whole.length - 4096; position < whole.length - 3300; position += 2) {
            byte[] changed = whole.clone();
            changed[position] ^= (byte) 0x91;
            Files.write(file, changed);
            try (Store store = Store.open(folder)) {
                assertThat(rowsRead(store.contents().table("t"))).isEqualTo(rows);
            } catch (StorageException failure) {
                assertThat(failure).hasMessageContaining("is damaged");
                reported++;
            }
            assertThat(Files.readAllBytes(file)).isEqualTo(changed);
        }
        assertThat(reported).isGreaterThan(100);
    }

    @Test
    void aLaterFormatIsNamed() {
        saveRows(1);
        try (MVStore raw = MVStore.open(file.toString())) {
            MVMap<byte[], byte[]> records = raw.openMap(
                    "records",
                    new MVMap.Builder<byte[], byte[]>()
                            .keyType(ByteArrayDataType.INSTANCE)
                            .valueType(ByteArrayDataType.INSTANCE));
            records.put(new byte[] {0}, new RecordFile.Seal(3, 1, 0, 0).encode());
        }

        assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("in format 3");
    }

    private void saveRows(int count) {
        try (Store store = Store.open(folder)) {
            for (int row = 0; row < count; row++) {
                insert(store, row, "value " + row);
            }
        }
    }

    private static void insert(Store store, int clustering, String value) {
        store.update(contents -> contents.with("t", write(row(clustering, 1, value))));
        store.commit();
    }

    private static List<Row> rowsIn(Path folder) {
        return rowsRead(Store.openReadOnly(folder).contents().table("t"));
    }
}
