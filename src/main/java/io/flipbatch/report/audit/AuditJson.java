package io.flipbatch.report.audit;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.flipbatch.audit.AuditResult;
import io.flipbatch.audit.Finding;
import io.flipbatch.batch.output.Json;
import io.flipbatch.problem.Problem;
import java.util.List;
import java.util.stream.IntStream;

/** An audit as {@code audit.json}. */
public final class AuditJson {
    private static final int FORMAT = 1;

    private AuditJson() {}

    public static byte[] render(AuditResult audit) {
        JsonObject json = Json.document(FORMAT);
        Problem problem = audit.problem();
        json.addProperty("problem", problem == null ? "table" : problem.number());
        json.addProperty(
                "tests", problem == null ? audit.tableRecords() : audit.tests().size());
        json.addProperty("passed", audit.passes());
        json.add("findings", Json.array(audit.findings(), AuditJson::finding));
        json.add(
                "coverage",
                Json.array(audit.goals(), goal -> item(goal.name(), goal.description(), "metBy", audit.meeting(goal))));
        json.add("mistakes", Json.array(audit.mistakes(), mistake -> {
            JsonObject item = item(mistake.name(), mistake.description(), "caughtBy", audit.catching(mistake));
            item.addProperty("cannotBeExposed", mistake.excuse());
            return item;
        }));
        json.add(
                "solutions",
                Json.array(
                        IntStream.range(0, audit.programs().size()).boxed().toList(), index -> solution(audit, index)));
        json.add("notTests", Json.array(audit.others(), JsonPrimitive::new));
        return Json.bytes(json);
    }

    private static JsonObject finding(Finding finding) {
        JsonObject json = new JsonObject();
        json.addProperty("code", finding.fault().code().toString());
        json.addProperty("severity", finding.severity().toString());
        json.addProperty("file", finding.file());
        json.addProperty("line", finding.fault().line());
        json.addProperty("column", finding.fault().column());
        json.addProperty("message", finding.fault().message());
        return json;
    }

    private static JsonObject item(String name, String description, String relation, List<String> tests) {
        JsonObject json = new JsonObject();
        json.addProperty("name", name);
        json.addProperty("description", description);
        json.add(relation, Json.array(tests, JsonPrimitive::new));
        return json;
    }

    private static JsonObject solution(AuditResult audit, int index) {
        JsonObject verdicts = new JsonObject();
        audit.tests().stream()
                .filter(test -> !test.verdicts().isEmpty())
                .forEach(test -> verdicts.addProperty(
                        test.name(), test.verdicts().get(index).kind().toString()));
        JsonObject json = new JsonObject();
        json.addProperty("command", audit.programs().get(index).toString());
        json.add("verdicts", verdicts);
        return json;
    }
}
