@import java.util.List
@import io.flipbatch.audit.Evidence
@import io.flipbatch.audit.Finding
@import io.flipbatch.problem.read.Excerpt
@import io.flipbatch.problem.read.Fault
@import io.flipbatch.puzzle.DeclaredMoves
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.report.audit.BoardPicture
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param Finding finding
!{Fault fault = finding.fault(); Excerpt excerpt = fault.excerpt(); Evidence evidence = finding.evidence();}
<div class="finding">
<p><b class="${finding.severity().toString()}">${finding.severity().toString()} ${fault.code().toString()}</b> @if(excerpt != null || evidence != null || fault.line() > 1)<span class="soft">line ${Phrases.number(fault.line())}, column ${Phrases.number(fault.column())}:</span>@endif ${fault.message()}</p>
@if(excerpt != null)
<pre>${SafeText.text(excerpt.before())}<mark>${AuditPage.spot(excerpt)}</mark>${SafeText.text(excerpt.after())}</pre>
@endif
@if(evidence != null && evidence.puzzle().declaredMoves() != null)
<p class="soft">${AuditPage.declaredMoves(evidence)}</p>
@endif
@if(evidence instanceof Evidence.Solved solved)
<div class="boards">
@template.board(caption = solved.moves().isEmpty() ? "Solved as it stands" : solved.puzzle().declaredMoves() instanceof DeclaredMoves.Listed ? "The start" : "The start, with its moves ringed", picture = BoardPicture.of(solved.puzzle(), solved.start(), solved.moves()))
@if(!solved.moves().isEmpty())
@template.board(caption = "After the moves", picture = BoardPicture.of(solved.puzzle(), solved.goal(), List.of()))
@endif
</div>
@if(!solved.moves().isEmpty())
<p>A shortest solution has ${Phrases.count(solved.moves().size(), "move")}: <code>${AuditPage.moves(solved)}</code></p>
@endif
@elseif(evidence instanceof Evidence.Unsolvable unsolvable)
@template.board(caption = "No moves reach the goal from here", picture = BoardPicture.ofProof(unsolvable.puzzle(), unsolvable.start(), unsolvable.proof()))
@if(!unsolvable.proof().isEmpty())
<p>${AuditPage.why(unsolvable)}</p>
@endif
@elseif(evidence instanceof Evidence.Duplicate twins)
<div class="boards">
@template.board(caption = "The earlier record", picture = BoardPicture.of(twins.puzzle(), twins.earlier(), List.of()))
@template.board(caption = "This record", picture = BoardPicture.of(twins.puzzle(), twins.start(), List.of()))
</div>
@endif
</div>
