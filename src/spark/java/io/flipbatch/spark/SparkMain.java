package io.flipbatch.spark;

import io.flipbatch.cli.SparkCommand;
import io.flipbatch.fault.Refusal;
import java.io.IOException;
import org.apache.spark.sql.SparkSession;

/** The main class of the jar for {@code spark-submit}. */
public final class SparkMain implements SparkCommand.Job {
    public static void main(String[] args) {
        SparkCommand.launch(new SparkMain(), args);
    }

    @Override
    public SparkCommand.Ended run(SparkCommand command) throws IOException, Refusal {
        SparkOptions options = SparkOptions.DEFAULTS.with(command.dataWords()).checked();
        SparkJob job = new SparkJob(options, command.selection(), command.thresholds(), command.split, command.force);
        try (SparkSession spark = SparkSession.builder().appName("flipbatch").getOrCreate()) {
            return new SparkCommand.Ended(
                    job.run(spark, command.inputs, command.output),
                    spark.sparkContext().deployMode().equals("cluster"));
        }
    }
}
