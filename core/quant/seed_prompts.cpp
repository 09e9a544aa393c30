#include "core/quant/seed_prompts.h"

#include <array>

namespace nibble {

std::span<const SeedPrompt> seedPrompts()
{
    using enum SeedPrompt::Kind;
    static constexpr auto prompts = std::to_array<SeedPrompt>({
        {Question, "Why does bread rise, and what goes wrong when it stays flat?"},
        {Opening, "The Battle of Hastings was fought on 14 October 1066 between"},
        {Question, "Write a Python function that merges two sorted lists, and explain how it works."},
        {Question, "A train covers 180 km in 2 hours and 15 minutes. What is its average speed? Show each step."},
        {Opening, "import argparse\nimport json\n\n\ndef load_records(path):\n"},
        {Question, "Write a short story about a lighthouse keeper who receives a letter meant for someone else."},
        {Question, "Wie unterscheidet sich das Wetter vom Klima? Erkläre es mit einem Beispiel."},
        {Opening, "City officials confirmed on Tuesday that"},
        {Question, "Help me write a polite email asking my landlord to repair the heating."},
        {Question, "What led to the fall of the Western Roman Empire?"},
        {Opening, "Abstract. We study how soil temperature affects"},
        {Question, "My SQL query with three joins is slow. How do I find out why?"},
        {Question, "Plan a three-day trip to Kyoto on a small budget, as a table."},
        {Opening, "Chapter One\n\nThe rain had not stopped for six days when"},
        {Question, "¿Cuáles son las ventajas y los inconvenientes de trabajar desde casa?"},
        {Question, "Prove that the square root of 2 is irrational."},
        {Opening, "The band's second album, released in 1994,"},
        {Question, "I can't sleep before exams and I feel awful. What can I do?"},
        {Question, "Name the five longest rivers in the world and the countries they flow through."},
        {Opening, "Theorem. Every bounded monotone sequence of real numbers converges.\n\nProof."},
        {Question, "Write a JavaScript function that fetches JSON from a URL and retries on failure."},
        {Question, "请用简单的话解释一下，为什么天空是蓝色的？"},
        {Opening, "La ville de Lyon, située au confluent du Rhône et de la Saône,"},
        {Question, "Rewrite this to sound more formal: hey, we're gonna be late with the report, sorry about that!"},
        {Question, "How do vaccines teach the immune system to recognise a virus?"},
        {Opening, "The snow leopard (Panthera uncia) is a"},
        {Question, "Solve 3x^2 - 12x + 9 = 0 and check both answers."},
        {Question, "Who was Marie Curie, and what did she discover?"},
        {Opening, "#include <stdio.h>\n#include <stdlib.h>\n\nstruct node {\n"},
        {Question, "Quelle est la différence entre une démocratie directe et une démocratie représentative ?"},
        {Question, "What is the difference between a process and a thread? Give an example in C."},
        {Opening, "After finishing last in the 2009 season, the club"},
        {Question, "Hi! What can you help me with?"},
        {Question, "Compare index funds and savings accounts for someone who is new to investing."},
        {Opening, "# Installation\n\nBefore you begin, make sure that"},
        {Question, "Write a poem about the first snow in a big city."},
        {Question, "Turn this into JSON: Ana, 34, lives in Porto and speaks Portuguese and English."},
        {Opening, "Born in Edinburgh in 1847, he"},
        {Question, "Two dice are rolled. How likely is a sum of at least 10?"},
        {Question, "Give me a recipe for lentil soup, with quantities for four people."},
        {Opening, "日本の四季は、それぞれに"},
        {Question, "Объясни простыми словами, как работает интернет."},
        {Question, "Is it ever right to tell a lie? Argue both sides."},
        {Opening, "I bought this coffee grinder three months ago, and"},
        {Question, "Write a shell script that finds the ten largest files in a folder."},
        {Question, "Explain the offside rule to someone who has never watched football."},
        {Opening, "This Agreement is entered into by and between"},
        {Question, "Translate into Italian: The museum opens at nine, but the garden is closed on Mondays."},
    });
    return prompts;
}

} // namespace nibble
