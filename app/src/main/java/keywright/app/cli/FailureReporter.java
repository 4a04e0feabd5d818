package keywright.app.cli;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Tells the user why a command failed, and gives the exit status. */
final class FailureReporter implements IParameterExceptionHandler, IExecutionExceptionHandler {
    private final Terminal terminal;

    FailureReporter(Terminal terminal) {
        this.terminal = terminal;
    }

    static Refusal unknown(String word) {
        return new Refusal(
                ErrorCode.INVALID_INPUT, "There is no file or command named " + word + ".", "See 'keywright --help'.");
    }

    @Override
    public int handleParseException(ParameterException mistake, String[] args) {
        if (mistake.getCommandLine().getParent() == null && args[0].matches("\\p{Alpha}+")) {
            return report(unknown(args[0]));
        }
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        String cause = String.valueOf(mistake.getMessage()).replaceFirst("^Error: ", "");
        terminal.note("keywright: " + cause + ". See '" + command + " --help'.");
        return ExitStatus.UNUSABLE;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, ParseResult parsed) {
        return report(failure);
    }

    int report(Exception failure) {
        if (failure instanceof Refusal || failure instanceof StorageException) {
            terminal.note("keywright: " + failure.getMessage());
            return ExitStatus.UNUSABLE;
        }
        terminal.note("keywright: this is a bug in Keywright, and no fault of yours.");
        failure.printStackTrace(terminal.err());
        terminal.err().flush();
        return ExitStatus.BUG;
    }
}
