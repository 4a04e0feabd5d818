package keywright.app.queries;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import keywright.app.ui.Action;
import keywright.app.ui.Tone;
import keywright.language.diagnostics.Amounts;
import keywright.network.server.ConnectedClient;
import keywright.network.server.KeywrightServer;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The switch of the server. While that runs it tells the address and the connections, and its tooltip lists them. */
final class ServeButton {
    private ServeButton() {}

    static Button of(Serving serving, Action toggle) {
        Button button = toggle.button("");
        button.setId("serve");
        Tooltip tooltip = new Tooltip();
        button.setTooltip(tooltip);
        Runnable refresh = () -> {
            Optional<KeywrightServer> server = serving.runningProperty().getValue();
            List<ConnectedClient> clients = serving.clientsProperty().getValue();
            button.setText(server.map(
                            on -> "Serving " + Serving.address(on) + ", " + Amounts.count(clients.size(), "connection"))
                    .orElse("Serve"));
            button.setGraphic(new FontIcon(server.isPresent() ? Feather.STOP_CIRCLE : Feather.RADIO));
            (server.isPresent() ? Tone.GOOD : Tone.NEUTRAL).applyTo(button);
            tooltip.setText(
                    server.isPresent()
                            ? describe(clients) + "Click to stop."
                            : "Act as a Cassandra node on this computer, and learn the queries that an application sends.");
        };
        serving.runningProperty().subscribe(refresh);
        serving.clientsProperty().subscribe(clients -> refresh.run());
        return button;
    }

    /** A line for each application and driver. */
    static String describe(List<ConnectedClient> clients) {
        Map<String, Long> requests = new TreeMap<>();
        for (ConnectedClient client : clients) {
            String name = (client.application() + " " + client.driver()).strip();
            requests.merge(name.isEmpty() ? "A client without a name" : name, client.requests(), Long::sum);
        }
        return requests.entrySet().stream()
                .map(client -> client.getKey() + ": " + Amounts.count(client.getValue(), "statement") + "\n")
                .collect(joining());
    }
}
