@import io.flipbatch.audit.AuditResult
@import io.flipbatch.report.audit.AuditPage
@param AuditPage page
!{AuditResult audit = page.audit();}
@for(String note : page.words().inferenceNote().stream().toList())
<p>${note}</p>
@endfor
@if(audit.problem() != null)
<p>The tests cover <a href="#${page.idPrefix()}coverage">${page.coveredCount()} of ${page.boundaryCases().size()} boundary cases</a>, and catch <a href="#${page.idPrefix()}mistakes">${page.caughtCount()} of ${page.mistakes().size()} known mistakes</a>.@if(!audit.strength().uncoveredBoundaryCases().isEmpty() || !audit.strength().uncaughtMistakes().isEmpty()) <code>flipbatch strengthen</code> adds the tests that are missing.@endif</p>
@endif
@for(String line : page.words().figures())
<p>${line}</p>
@endfor
