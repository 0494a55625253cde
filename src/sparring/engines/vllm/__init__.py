"""vLLM servers: where they run, how long they live, and how they are asked."""
