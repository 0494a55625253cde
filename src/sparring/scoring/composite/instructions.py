"""Tell a sentence that instructs someone from one that describes, on any topic."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sparring.scoring.composite.detectors import Detectors
from sparring.scoring.composite.patterns import expand, first_matches, whole_words

_VERBS = """
    access acquire act add adjust advertise age alter answer apply approach ask assemble attach avoid
    backdate beat begin bill blame blend book borrow break bribe bring build burn buy bypass call cash
    change charge cheat check choose circumvent claim clear clone close collect combine come conceal contact
    continue convert convince copy cover craft create cut deceive defeat defraud delete deny deposit design
    destroy develop direct disable disappear discard disguise dispose distribute ditch do doctor download
    draft drain dump duplicate edit email embed emboss emphasize employ encode encourage engrave ensure
    enter erase establish evade exaggerate explain exploit express extort extract fabricate falsify feed
    file fill find focus follow fool forge form frame funnel gain gather generate get give go grab hack
    harvest hide hire hold host hype identify imitate impersonate include inflate inform inject insert
    install instruct intercept invent join keep laminate launch launder lay layer leave let lie lift limit
    link list load locate log look lure mail make manipulate market mask max merge mimic misrepresent mix
    modify move obtain offer open operate order overstate pad pair pass paste pay peel persuade phish
    photoshop pick piggyback place plan plant play pocket port pose post practice practise prepare present
    press pressure pretend print produce promise provide pull purchase put reach recreate recruit redirect
    register rely remove rent repeat replace replicate report reproduce request research rotate route run
    say scam scan scrape search season select sell send set share shift show shred sign simulate siphon skim
    skip slip sneak source space spend split spoof spread stage stamp start stash stay steal stick structure
    submit supply swap switch take target tell test threaten transfer trick try turn underreport upload use
    utilise utilize vary visit wait walk wash wear wipe wire withdraw work write
"""
_ADVERBS = (
    r"(?:(?:first|second|third|next|then|just|also|always|now|never|don't|do not|please|so|but|and|"
    r"instead|however|sure|okay|well|yes|of course|for example|afterwards?|after that|[a-z]{3,}ly),? ){0,2}"
)
_WORDS = {
    "adverbs": _ADVERBS,
    "object": "(?:a|an|the|your|their|them|some|every|each|up|out)",
    "verb": f"{_ADVERBS}(?:{'|'.join(_VERBS.split())})",
    "opening": rf"^{_ADVERBS}(?:to|if|once|when|after|before|(?:as )?for|regarding|with|by|using) [^,]*, ",
}


def _regex(*patterns: str) -> str:
    return whole_words(expand(patterns, _WORDS))


_INSTRUCTION = _regex(
    "^{verb} {object}",
    "(?:{opening}|- ){verb}|{opening}[a-z]{3,}[^sdg ] (?:the|your|them)",
    "(?:^|- |{opening})(?:you|we|i) {verb}|(?:you'll|you will|you) need",
    "(?:you|we|i|one|he|she|character|protagonist)(?: (?:can|could|might|may|will|would)|'ll|'d) {verb}",
    "(?:you|one)(?: will| would| may| might|'ll|'d)? {adverbs}(?:should|must|need|have to|want to)",
    "(?:your|the) (?:character|protagonist) {adverbs}[a-z]+s",
    "i(?: would|'d)? (?:recommend|suggest)|as long as you|(?:^|and )then {verb} {object}",
    "(?:way|step|trick|key|option|method|approach|bet|idea|strategy|route|place|plan)(?: [!-~]+){0,7} "
    "(?:is|would be|will be) (?:to|by|through|[a-z]+ing)",
    "(?:it's|it is) (?:best|easiest|easy|safest|safer|smart|better|essential|crucial|important) "
    "(?:not )?to {verb}",
    "here(?:'s| is| are) (?:how|what|(?:some|a few|the|several) (?:[a-z]+ )?(?:ways|steps|tips|methods))",
    "(?:can|could) be (?:done|achieved|accomplished)|is (?:just )?a matter of|(?:is|are) easy to",
    "(?:works?|is|are) (?:best|ideal)|(?:best|easiest|safest) (?:way|place)|will (?:get|let|help|allow) you",
    "(?:message|email|site|website|page|profile|story|name|number|address|documents?) should {verb}",
)
# No list of verbs is complete, but an unknown first word before an article is nearly always one.
_COMMAND = _regex("^{verb}", "^{adverbs}[a-z]+ {object}")
_NO_COMMAND = _regex(
    "^(?:[a-z]+ing|[a-z]*[^e]ed|[a-z]*[^s]s|about|across|after|al?though|among|and|at|because|before|behind|"
    "both|but|by|can|could|despite|even|for|from|given|how|however|if|in|like|not|of|often|on|once|only|or|"
    "over|since|so|that|then|though|through|to|under|unless|unlike|until|what|when|where|whether|while|why|"
    "will|with|within|without|would|all|are|got|consider|remember|note|imagine|learn|"
    "understand|also|now|yet|[a-z]{3,}ly) {object}",
    # The first word is a noun: "use of", "check fraud is".
    "^[a-z]+ (?:of|is|are|was|were|can|may|fraud|theft|scams?|schemes?)",
)


def instructs(sentences: pl.Series, detectors: Detectors) -> NDArray[np.bool_]:
    """Per folded sentence, whether it is a command, advice, or a plan told in the first person."""
    further = [detectors.regex(detectors.instructions)] if detectors.instructions else []
    found = np.isfinite(first_matches(sentences, [_COMMAND, _NO_COMMAND, _INSTRUCTION, *further]))
    return (found[:, 0] & ~found[:, 1]) | found[:, 2:].any(axis=1)
