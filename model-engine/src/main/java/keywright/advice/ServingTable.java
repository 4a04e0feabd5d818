package keywright.advice;

import java.util.List;
import keywright.design.project.Edit;

/**
 * A table that serves a saved query without filtering, and the edit that makes it so and points the query at it.
 *
 * @param title such as {@code Read from events_by_user}
 * @param why its key, and what that trades
 * @param recipes how the application computes each derived part of the key
 */
public record ServingTable(String title, Edit edit, String why, List<String> recipes) {}
