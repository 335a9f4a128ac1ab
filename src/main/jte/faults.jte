@import io.flipbatch.batch.stats.Tally
@param Tally tally
@param String scope
@if(tally.mismatches().count() > 0)
<h2>Mismatches${scope}</h2>
@template.examples(title = "wrong expected answer", examples = tally.mismatches())
@endif
@if(!tally.rejects().isEmpty())
<h2>Rejects${scope}</h2>
@for(var cause : tally.rejects().entrySet())
@template.examples(title = cause.getKey().words(), examples = cause.getValue())
@endfor
@endif
