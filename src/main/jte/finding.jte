@import java.util.List
@import io.flipbatch.audit.Evidence
@import io.flipbatch.audit.Finding
@import io.flipbatch.problem.fault.Excerpt
@import io.flipbatch.problem.fault.Fault
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.report.Picture
@import io.flipbatch.text.Visible
@import io.flipbatch.text.Words
@param Finding finding
!{Fault fault = finding.fault(); Excerpt excerpt = fault.excerpt(); Evidence evidence = finding.evidence();}
<div class="finding">
<p><b class="${finding.severity().toString()}">${finding.severity().toString()} ${fault.code().toString()}</b> @if(excerpt != null || fault.line() > 1)<span class="soft">line ${Words.number(fault.line())}, column ${Words.number(fault.column())}:</span>@endif ${fault.message()}</p>
@if(excerpt != null)
<pre>${Visible.text(excerpt.before())}<mark>${AuditPage.spot(excerpt)}</mark>${Visible.text(excerpt.after())}</pre>
@endif
@if(evidence != null)
<div class="boards">
@if(evidence.goal() == null)
@template.board(caption = "No moves reach the goal from here", picture = Picture.of(evidence.puzzle(), evidence.start(), List.of()))
@else
@template.board(caption = "The start, with its moves ringed", picture = Picture.of(evidence.puzzle(), evidence.start(), evidence.moves()))
@template.board(caption = "After the moves", picture = Picture.of(evidence.puzzle(), evidence.goal(), List.of()))
@endif
</div>
@if(evidence.goal() != null)
<p>A shortest solution has ${Words.count(evidence.moves().size(), "move")}@if(!evidence.moves().isEmpty()): <code>${AuditPage.moves(evidence)}</code>@endif</p>
@endif
@endif
</div>
