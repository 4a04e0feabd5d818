package keywright.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.data.dataset.BaseRowExport;
import keywright.data.dataset.CopyFormat;
import keywright.data.dataset.CsvRowWriter;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.RecordWrite;
import keywright.data.dataset.Records.Field;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.project.AtomicFile;
import org.jspecify.annotations.Nullable;

/** One COPY command. It runs ordinary statements, but exports a dataset that none has written to from its columns. */
final class CopyExecution {
    /** As in cqlsh, whose COPY pages by itself, whatever PAGING says. */
    private static final int PAGE_SIZE = 1000;

    private final boolean fromFile;
    private final CopyFormat format;
    private final Engine engine;
    private final Session session;
    private final Table table;
    private final List<Column> columns;

    CopyExecution(ShellCommand.Copy copy, Engine engine, Session session) {
        this.engine = engine;
        this.session = session;
        fromFile = copy.fromFile();
        format = new CopyFormat(copy.options());
        Table named = new NameResolver(engine.schema(), session.keyspace()).table(copy.table());
        table = named;
        columns = copy.columns().isEmpty()
                ? named.inSelectOrder()
                : copy.columns().stream()
                        .map(name -> NameResolver.column(named, name))
                        .toList();
    }

    Outcome withFile(Path file) {
        return fromFile ? read(file) : write(file);
    }

    /** COPY TO STDOUT shows the rows as any result is shown. */
    Outcome toScreen() {
        if (fromFile) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    "COPY cannot read rows from the script itself.",
                    "Put them in a file, and name it in place of STDIN.");
        }
        return session.execute(
                statement("SELECT " + Column.names(columns) + " FROM " + table.qualifiedName()), Map.of());
    }

    private Outcome write(Path file) {
        Outcome outcome = firstPage();
        if (outcome instanceof Outcome.Refused) {
            return outcome;
        }
        Optional<BaseRowExport> direct = Optional.of(table)
                .filter(own -> !own.isView() && engine.schema().table(own.id()).isPresent())
                .flatMap(own -> BaseRowExport.of(engine.partitionsOf(own), columns));
        long count = AtomicFile.write(file, stream -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8))) {
                CsvRowWriter writer = format.writer(out, fields());
                out.flush();
                return direct.isPresent() ? direct.get().writeTo(stream, writer) : writePages(outcome, writer);
            }
        });
        return done("Wrote " + Amounts.count(count, "row") + " to " + file + ".");
    }

    private Outcome firstPage() {
        int usual = session.pageSize();
        session.setPageSize(PAGE_SIZE);
        try {
            return toScreen();
        } finally {
            session.setPageSize(usual);
        }
    }

    /**
     * Writes each page while the next is read, and counts the rows. A page that is refused throws, which leaves an earlier
     * file as it was.
     */
    private static long writePages(Outcome first, CsvRowWriter writer) throws IOException {
        long count = 0;
        Outcome outcome = first;
        while (outcome instanceof Outcome.Rows page) {
            count += page.rows().size();
            if (!page.hasMore()) {
                writeRows(page, writer);
                return count;
            }
            try (Workers.Pending<Outcome> next = Workers.COMMON.start(page::nextPage)) {
                writeRows(page, writer);
                outcome = next.join();
            }
        }
        throw new Refusal(((Outcome.Refused) outcome).diagnostic());
    }

    private static void writeRows(Outcome.Rows page, CsvRowWriter writer) throws IOException {
        for (List<@Nullable Bytes> row : page.rows()) {
            Cancellation.check();
            writer.write(row);
        }
    }

    private Outcome read(Path file) {
        List<DataColumn> values = format.read(file, fields(), share -> {});
        RecordWrite spelled = RecordWrite.of(table, columns);
        List<Column> bound = spelled.markers();
        Statement write = statement(spelled.cql());
        int records = values.get(0).coded().size();
        for (int record = 0; record < records; record++) {
            Cancellation.check();
            Map<Integer, @Nullable Bytes> row = new HashMap<>();
            for (int marker = 0; marker < bound.size(); marker++) {
                CodedColumn column =
                        values.get(columns.indexOf(bound.get(marker))).coded();
                int code = column.code(record);
                if (code != CodedColumn.UNSET) {
                    row.put(marker, column.dictionary().get(code));
                }
            }
            if (session.execute(write, row) instanceof Outcome.Refused refused) {
                throw new Refusal(
                        ErrorCode.STOPPED_PARTWAY,
                        "COPY stopped at record " + (record + 1) + " of " + file + ", and keeps those before it.",
                        refused.diagnostic().message());
            }
        }
        return done("Read " + Amounts.count(records, "row") + " from " + file + ".");
    }

    private List<Field> fields() {
        return columns.stream()
                .map(column -> new Field(column.name(), column.type()))
                .toList();
    }

    private static Statement statement(String cql) {
        return Cql.parseOne(cql).statement();
    }

    private static Outcome done(String note) {
        return new Outcome.Done(List.of(note));
    }
}
