package keywright.storage.records;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import keywright.concurrent.Cancellation;
import keywright.storage.StorageException;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.MessageColumnIO;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** Reads the rows of a Parquet file, one row group at a time. The library is loaded only when there is such a file. */
final class ParquetRecords {
    /** The footer says where each column's pages lie and what their extremes are, so it changes when they do. */
    private static final int FINGERPRINTED_END = 1 << 20;

    private final Path file;
    private final ColumnCollector columns;
    private RecordBatch batch = new RecordBatch();
    private char[] buffer = new char[0];
    private long rows;

    ParquetRecords(Path file, ColumnCollector columns) {
        this.file = file;
        this.columns = columns;
    }

    /** Reads the file, and gives its fingerprint. */
    String read() throws IOException {
        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new ParquetCodecs(file))
                .withPageChecksumVerification(true)
                .build();
        try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file), options)) {
            readRowGroups(reader);
        } catch (StorageException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException damaged) {
            // The library reports damage with unchecked exceptions of many kinds.
            Cancellation.check();
            throw StorageException.reading(
                    file, "it is a Parquet file that is cut off, damaged or encrypted, after " + rows + " rows.");
        }
        return fingerprint();
    }

    private void readRowGroups(ParquetFileReader reader) throws IOException {
        MessageType schema = reader.getFileMetaData().getSchema();
        MessageColumnIO assembly = new ColumnIOFactory(reader.getFileMetaData().getCreatedBy()).getColumnIO(schema);
        RecordMaterializer<Boolean> intoBatch = materializer(schema);
        double total = reader.getRecordCount();
        PageReadStore group = reader.readNextRowGroup();
        while (group != null) {
            org.apache.parquet.io.RecordReader<Boolean> records = assembly.getRecordReader(group, intoBatch);
            for (long row = 0; row < group.getRowCount() && wantsMore(); row++) {
                records.read();
                batch.endRecord(++rows);
                if (batch.isFull()) {
                    Cancellation.check();
                    columns.add(List.of(batch), rows / total);
                    batch = new RecordBatch();
                }
            }
            group.close();
            group = wantsMore() ? reader.readNextRowGroup() : null;
        }
        columns.add(List.of(batch), 1);
    }

    private boolean wantsMore() {
        return batch.size() < columns.room();
    }

    private RecordMaterializer<Boolean> materializer(MessageType schema) {
        List<Consumer<String>> fields = new ArrayList<>();
        for (Type field : schema.getFields()) {
            int column = columns.column(field.getName(), field.getName());
            boolean isScalar = field.isPrimitive() && !field.isRepetition(Type.Repetition.REPEATED);
            columns.declare(column, isScalar ? new ParquetScalar(field.asPrimitiveType()).type() : null);
            fields.add(text -> set(column, text));
        }
        GroupConverter converter = ParquetConverters.ofRows(schema, fields);
        return new RecordMaterializer<>() {
            @Override
            public Boolean getCurrentRecord() {
                return true;
            }

            @Override
            public GroupConverter getRootConverter() {
                return converter;
            }
        };
    }

    private void set(int column, String text) {
        if (text.length() > ColumnCollector.LONGEST_FIELD) {
            throw StorageException.reading(
                    file,
                    "row " + (rows + 1) + " has a value of over " + ColumnCollector.LONGEST_FIELD + " characters.");
        }
        if (text.length() > buffer.length) {
            buffer = new char[text.length() * 2];
        }
        text.getChars(0, text.length(), buffer, 0);
        batch.set(column, buffer, 0, text.length());
    }

    private String fingerprint() throws IOException {
        long length = Files.size(file);
        CRC32C checksum = new CRC32C();
        try (InputStream bytes = Files.newInputStream(file)) {
            bytes.skipNBytes(Math.max(0, length - FINGERPRINTED_END));
            checksum.update(bytes.readAllBytes());
        }
        return PartFiles.fingerprint(length, checksum);
    }
}
