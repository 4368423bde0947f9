#@ if anneal euclidean ida rbfs dls bfs bidirectional best-first

#@ end
#@ if anneal euclidean ida rbfs
import math
#@ end
#@ if dls
import sys
#@ end
#@ if bfs bidirectional
from collections import deque
#@ end
#@ if best-first
from heapq import heappop, heappush
#@ end
