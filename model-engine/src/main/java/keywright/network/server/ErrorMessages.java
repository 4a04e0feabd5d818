package keywright.network.server;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.response.Error;
import com.datastax.oss.protocol.internal.response.error.AlreadyExists;
import com.datastax.oss.protocol.internal.response.error.FunctionFailure;
import com.datastax.oss.protocol.internal.response.error.ReadFailure;
import com.datastax.oss.protocol.internal.response.error.Unavailable;
import com.datastax.oss.protocol.internal.response.error.WriteFailure;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import keywright.engine.execute.PreparedPlan;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.FailedCall;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** The protocol's error for each refusal, with the fields that it has. */
@SuppressWarnings("JavaLangClash") // The protocol's library calls its message Error.
final class ErrorMessages {
    // The reasons that a replica gives for a failure.
    private static final int UNKNOWN_REASON = 0;
    private static final int TOO_MANY_TOMBSTONES = 1;

    private ErrorMessages() {}

    /** @param statement null if it could not be parsed, or is a batch of several */
    static Message of(Diagnostic refusal, @Nullable ClientStatement statement, int consistency) {
        String text = Response.shortened(refusal.message());
        return switch (refusal.code().category()) {
            case SYNTAX -> new Error(ProtocolConstants.ErrorCode.SYNTAX_ERROR, syntaxText(refusal));
            case INVALID ->
                new Error(
                        ProtocolConstants.ErrorCode.INVALID,
                        Response.shortened(familiarWords(refusal, statement)) + text);
            case PROTOCOL -> protocolError(text);
            case CONFIG -> new Error(ProtocolConstants.ErrorCode.CONFIG_ERROR, text);
            case UNAUTHORIZED -> new Error(ProtocolConstants.ErrorCode.UNAUTHORIZED, text);
            case ALREADY_EXISTS -> alreadyExists(text, requireNonNull(statement).prepared());
            case UNAVAILABLE -> new Unavailable(text, consistency, ConsistencyLevels.replicasNamedBy(consistency), 1);
            case READ_FAILURE ->
                new ReadFailure(text, consistency, 0, 1, 1, Map.of(Listener.LOOPBACK, TOO_MANY_TOMBSTONES), false);
            case WRITE_FAILURE ->
                new WriteFailure(
                        text,
                        consistency,
                        0,
                        1,
                        1,
                        Map.of(Listener.LOOPBACK, UNKNOWN_REASON),
                        ProtocolConstants.WriteType.SIMPLE);
            case FUNCTION_FAILURE -> functionFailure(text, refusal);
            case SERVER_ERROR -> new Error(ProtocolConstants.ErrorCode.SERVER_ERROR, text);
        };
    }

    static Message protocolError(String text) {
        return new Error(ProtocolConstants.ErrorCode.PROTOCOL_ERROR, text);
    }

    static Message bug(Throwable failure) {
        String text = failure instanceof OutOfMemoryError
                ? "Keywright has run out of memory. Allow it more, or ask for smaller pages."
                : "This is a bug in Keywright: " + failure + " at "
                        + Arrays.stream(failure.getStackTrace()).limit(3).toList();
        return new Error(ProtocolConstants.ErrorCode.SERVER_ERROR, Response.shortened(text));
    }

    /** Programs look for Cassandra's words to tell that a keyspace or a table is missing, so those come first. */
    private static String familiarWords(Diagnostic refusal, @Nullable ClientStatement statement) {
        boolean lacksKeyspace = refusal.code() == ErrorCode.UNKNOWN_KEYSPACE;
        if (statement == null || !(lacksKeyspace || refusal.code() == ErrorCode.UNKNOWN_TABLE)) {
            return "";
        }
        if (statement.prepared().statement() instanceof Statement.Use use) {
            return missingKeyspace(use.keyspace().identifier()) + " ";
        }
        NameResolver names = new NameResolver(Schema.EMPTY, statement.prepared().keyspace());
        return statement
                .tableNames()
                .filter(name -> name.span().equals(refusal.span()))
                .map(name -> lacksKeyspace
                        ? "keyspace " + names.keyspaceName(name).text()
                        : "table " + name.identifier().text())
                .map(missing -> missing + " does not exist. ")
                .findFirst()
                .orElse("");
    }

    /** For a keyspace that a client wants to use, in Cassandra's words. */
    static String missingKeyspace(Identifier name) {
        return "Keyspace '" + name.text() + "' does not exist.";
    }

    /** A client shows only the text, so that has to say where the mistake is. */
    private static String syntaxText(Diagnostic refusal) {
        Span span = refusal.span();
        String place = span.equals(Span.NONE) ? "" : "Line " + span.line() + ", column " + span.column() + ": ";
        return Response.shortened(place + refusal.message());
    }

    private static Message alreadyExists(String text, PreparedPlan create) {
        if (create.statement() instanceof SchemaChange.OfKeyspace keyspace) {
            return new AlreadyExists(text, keyspace.name().identifier().text(), "");
        }
        QualifiedName table = ((SchemaChange.InKeyspace) create.statement()).name();
        Identifier keyspace = new NameResolver(Schema.EMPTY, create.keyspace()).keyspaceName(table);
        return new AlreadyExists(text, keyspace.text(), table.identifier().text());
    }

    private static Message functionFailure(String text, Diagnostic refusal) {
        FailedCall call = requireNonNullElse(refusal.call(), new FailedCall("system", "", List.of()));
        return new FunctionFailure(text, call.keyspace(), call.function(), call.argumentTypes());
    }
}
